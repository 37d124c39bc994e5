using System.Text;
using Lintel.Compiler.Guard;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.Emit;

namespace Lintel.Compiler;

/// <summary>Turns a method body into an assembly, if the guard finds nothing in it.</summary>
internal sealed class BodyCompiler
{
    // Debug code keeps a frame and a line for everything, so an exception can be traced to the author's line.
    private static readonly CSharpCompilationOptions Options = new(
        OutputKind.DynamicallyLinkedLibrary,
        optimizationLevel: OptimizationLevel.Debug,
        nullableContextOptions: NullableContextOptions.Enable,
        assemblyIdentityComparer: DesktopAssemblyIdentityComparer.Default,
        specificDiagnosticOptions: [new("CS1701", ReportDiagnostic.Suppress), new("CS1702", ReportDiagnostic.Suppress)],
        concurrentBuild: false,
        deterministic: true);

    private readonly References references = new();

    public Reply Compile(Request request)
    {
        var parsing = new CSharpParseOptions(LanguageVersion.CSharp14, preprocessorSymbols: request.Symbols);
        if (Limits.Exceeded(request.Body, parsing) is { } excess) return Refuse([excess]);

        var written = CSharpSyntaxTree.ParseText(request.Body, parsing, ScriptWrapper.FileName);
        if (Limits.IsTooDeep(written.GetRoot())) return Refuse([Limits.TooDeep]);

        // CS8803 wants classes after all statements, but the wrapper sorts them out.
        var misspelt = CompileErrors.Among(written.GetDiagnostics().Where(found => found.Id != "CS8803"), null);
        if (misspelt.Length > 0) return Refuse(misspelt);

        var script = Parse(ScriptWrapper.Wrap(written.GetCompilationUnitRoot(), request.Parameters));
        Func<SemanticModel>? inRevit = request.Check?.RevitApi is { } api ? () => Bind(references.To(request.References, api)) : null;
        var model = request.Check is { IsForRevit: true } && inRevit is not null ? inRevit() : Bind(references.To(request.References));
        // Roslyn binds every method again each time that it is asked for these.
        var diagnostics = model.Compilation.GetDiagnostics();
        Finding[] findings = [.. ScriptGuard.FindIn(model, diagnostics, request, inRevit)];
        if (findings.Length == 0 && request.Check is { WantsLiterals: true })
            return new([]) { Literals = new Lifting.Lifter(written, model, Compiles).Find() };
        if (findings.Length > 0 || request.Check is not null) return Refuse(findings);

        // The checks add no line breaks, so lines stay the author's. Columns do not, hence the diagnostics came first.
        var reply = Emit(model.Compilation.ReplaceSyntaxTree(script, Parse(CheckInjector.Inject(model))));
        if (!request.WantsWarnings) return reply;
        // The wrapper's own last return is unreachable in most scripts.
        var warnings = diagnostics.Where(found =>
            found.Severity == DiagnosticSeverity.Warning && found.Location.GetMappedLineSpan().Path == ScriptWrapper.FileName);
        return reply with { Warnings = [.. warnings.Select(found => found.ToString())] };

        bool Compiles(string body, Parameter[] more) => Compile(request with
        {
            Body = body,
            Parameters = [.. request.Parameters, .. more],
            Check = request.Check! with { WantsLiterals = false },
        }).Errors.Length == 0;

        SyntaxTree Parse(string text) => CSharpSyntaxTree.ParseText(text, parsing, "wrapper.cs", Encoding.UTF8);

        SemanticModel Bind(MetadataReference[] assemblies)
        {
            var compilation = CSharpCompilation.Create("Lintel.Script", [], assemblies, Options);
            return compilation.AddSyntaxTrees(Parse(ScriptWrapper.Prelude(compilation)), script).GetSemanticModel(script);
        }
    }

    private static Reply Emit(Compilation compilation)
    {
        using var assembly = new MemoryStream();
        using var pdb = new MemoryStream();
        var emitted = compilation.Emit(assembly, pdb, options: new(debugInformationFormat: DebugInformationFormat.PortablePdb));
        return emitted.Success ? new([], assembly.ToArray(), pdb.ToArray()) : Refuse(CompileErrors.Among(emitted.Diagnostics, null));
    }

    private static Reply Refuse(Finding[] findings) => new(
    [
        .. findings.DistinctBy(finding => (finding.Line, finding.Column, finding.Message))
            .OrderBy(finding => (finding.Line, finding.Column))
            .Take(Limits.MostFindings),
    ]);
}
