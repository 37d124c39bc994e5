using System.Text;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.Emit;

namespace Lintel.Compiler;

/// <summary>Turns a method body into an assembly.</summary>
internal sealed class BodyCompiler
{
    private const int MostRemarks = 50;

    // Debug code keeps a frame and a line for everything, so an exception can be traced to the author's line.
    private static readonly CSharpCompilationOptions Options = new(
        OutputKind.DynamicallyLinkedLibrary,
        optimizationLevel: OptimizationLevel.Debug,
        nullableContextOptions: NullableContextOptions.Enable,
        assemblyIdentityComparer: DesktopAssemblyIdentityComparer.Default,
        specificDiagnosticOptions: [new("CS1701", ReportDiagnostic.Suppress), new("CS1702", ReportDiagnostic.Suppress)],
        concurrentBuild: false,
        deterministic: true);

    // Roslyn keeps what it has read of an assembly with the reference, which makes every compilation but the first quick.
    private readonly Dictionary<(string Path, DateTime Written), MetadataReference> references = [];

    public Reply Compile(Request request)
    {
        var parsing = new CSharpParseOptions(LanguageVersion.CSharp14, preprocessorSymbols: request.Symbols);
        if (Limits.Exceeded(request.Body, parsing) is { } excess) return Refuse([excess]);

        var written = CSharpSyntaxTree.ParseText(request.Body, parsing, ScriptWrapper.FileName);
        // CS8803 wants classes after all statements, but the wrapper sorts them out.
        var misspelt = Remarks(written.GetDiagnostics().Where(found => found.Id != "CS8803"), DiagnosticSeverity.Error);
        if (misspelt.Length > 0) return Refuse(misspelt);

        var compilation = CSharpCompilation.Create("Lintel.Script", [], request.References.Select(Reference), Options);
        var script = Parse(ScriptWrapper.Wrap(written.GetCompilationUnitRoot(), request.Parameters));
        compilation = compilation.AddSyntaxTrees(Parse(ScriptWrapper.Prelude(compilation)), script);

        var model = compilation.GetSemanticModel(script);
        var diagnostics = compilation.GetDiagnostics();
        Remark[] errors =
            [.. Unstoppable.FindIn(model), .. new Unrehearsable(model, request).Find(), .. Remarks(diagnostics, DiagnosticSeverity.Error)];
        if (errors.Length > 0) return Refuse(errors);

        // The checks add no line breaks, so lines stay the author's. Columns do not, hence the diagnostics came first.
        var watched = Parse(CheckInjector.Inject(model));
        return Emit(compilation.ReplaceSyntaxTree(script, watched), Remarks(diagnostics, DiagnosticSeverity.Warning));

        SyntaxTree Parse(string text) => CSharpSyntaxTree.ParseText(text, parsing, "wrapper.cs", Encoding.UTF8);
    }

    private static Reply Emit(Compilation compilation, Remark[] warnings)
    {
        using var assembly = new MemoryStream();
        using var pdb = new MemoryStream();
        var emitted = compilation.Emit(assembly, pdb, options: new(debugInformationFormat: DebugInformationFormat.PortablePdb));
        return emitted.Success
            ? new([], warnings, assembly.ToArray(), pdb.ToArray())
            : Refuse(Remarks(emitted.Diagnostics, DiagnosticSeverity.Error));
    }

    private static Reply Refuse(Remark[] errors) =>
        new([.. errors.Distinct().OrderBy(error => (error.Line, error.Column)).Take(MostRemarks)], []);

    /// <summary>Errors in the wrapper mostly follow from the author's own, and would only mislead beside them.</summary>
    private static Remark[] Remarks(IEnumerable<Diagnostic> diagnostics, DiagnosticSeverity severity)
    {
        var isOwn = diagnostics.Where(found => found.Severity == severity)
            .ToLookup(found => found.Location.GetMappedLineSpan().Path == ScriptWrapper.FileName);
        return [.. isOwn[isOwn.Contains(true)].Take(MostRemarks).Select(Remark.Of)];
    }

    private MetadataReference Reference(string path)
    {
        var key = (path, File.GetLastWriteTimeUtc(path));
        return references.TryGetValue(key, out var known) ? known : references[key] = MetadataReference.CreateFromFile(path);
    }
}
