using Lintel.Compiler.Catalog;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

namespace Lintel.Compiler.Examples;

/// <param name="Source"><c>tool</c> or <c>own-tool</c>.</param>
internal sealed record ToolScript(string Name, string Source, string Summary, string Body, Parameter[] Parameters);

/// <summary>The tools' scripts as examples. What the script library calls on their behalf is not theirs.</summary>
/// <param name="Api">The assemblies of the catalog.</param>
/// <param name="References">Those that scripts run on: in Studio the stand-in, whichever API the catalog has.</param>
internal sealed record ToolsJob(string[] Api, string[] References, string[] Symbols, ToolScript[] Tools)
{
    private readonly CSharpParseOptions parsing = new(LanguageVersion.CSharp14, preprocessorSymbols: Symbols);

    public Found Run()
    {
        var catalog = Assemblies.Over(Api.Select(Assemblies.Read));
        var empty = Assemblies.Over(References.Select(Assemblies.Read));
        empty = empty.AddSyntaxTrees(CSharpSyntaxTree.ParseText(ScriptWrapper.Prelude(empty), parsing));
        var excess = Tools.ToDictionary(tool => tool.Name, tool => Limits.Exceeded(tool.Body, parsing));
        ToolScript[] sound = [.. Tools.Where(tool => excess[tool.Name] is null)];
        var links = sound.ToDictionary(tool => tool.Name, tool => Link(tool, empty, catalog));

        var examples = sound.Select(tool => new Example(
            tool.Name, tool.Source, tool.Summary, tool.Body.ReplaceLineEndings("\n").Trim(), [.. CallsOf(tool.Name, []).Distinct()]));
        return new(
            examples.Where(example => example.Calls.Length > 0),
            excess.Where(each => each.Value is not null).Select(each => new Omission(each.Key, each.Value!.Message)));

        IEnumerable<string> CallsOf(string tool, HashSet<string> seen) => seen.Add(tool) && links.TryGetValue(tool, out var own)
            ? own.Records.Concat(own.Tools.SelectMany(called => CallsOf(called, seen)))
            : [];
    }

    private (string[] Records, string[] Tools) Link(ToolScript tool, CSharpCompilation empty, CSharpCompilation catalog)
    {
        var written = CSharpSyntaxTree.ParseText(tool.Body, parsing).GetCompilationUnitRoot();
        var tree = CSharpSyntaxTree.ParseText(ScriptWrapper.Wrap(written, tool.Parameters), parsing);
        var model = empty.AddSyntaxTrees(tree).GetSemanticModel(tree);
        SyntaxNode[] own =
            [.. tree.GetRoot().DescendantNodes().Where(node => tree.GetMappedLineSpan(node.Span).Path == ScriptWrapper.FileName)];
        var called = own.OfType<InvocationExpressionSyntax>()
            .Where(call => model.GetSymbolInfo(call).Symbol is { Name: "Call", ContainingType.Name: "ScriptContext" })
            .Select(call => model.GetConstantValue(call.ArgumentList.Arguments[0].Expression).Value);
        return ([.. Uses.In(own, model).Select(symbol => RecordIn(catalog, symbol)).OfType<string>()], [.. called.OfType<string>()]);
    }

    /// <summary>Another year may lack the member, or declare it in a base class.</summary>
    private static string? RecordIn(Compilation catalog, ISymbol symbol)
    {
        var declarer = (symbol as INamedTypeSymbol ?? symbol.ContainingType).OriginalDefinition;
        var type =
            DocumentationCommentId.GetFirstSymbolForDeclarationId(declarer.GetDocumentationCommentId()!, catalog) as INamedTypeSymbol;
        if (symbol is INamedTypeSymbol) return type is null ? null : ApiNames.Of(type);

        var name = ApiNames.Of(symbol)!;
        var ending = name[name.LastIndexOf('.')..];
        for (; type is not null; type = ending == ".#ctor" ? null : type.BaseType)
        {
            var namesakes = type.GetMembers(symbol.Name).Concat(type.GetMembers(ending[1..])).Select(ApiNames.Of);
            if (namesakes.FirstOrDefault(each => each?.EndsWith(ending, StringComparison.Ordinal) == true) is { } found) return found;
        }

        return null;
    }
}
