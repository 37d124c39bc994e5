using System.Text.RegularExpressions;
using Lintel.Compiler.Catalog;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

namespace Lintel.Compiler.Examples;

/// <summary>The examples of one folder. Each project is compiled alone, since every sample has its own <c>Command</c>.</summary>
/// <param name="Api">Paths of the API's assemblies.</param>
/// <param name="Symbols">What <c>#if</c> can test.</param>
internal sealed partial record FolderJob(string[] Api, string[] Symbols, Listing Listing)
{
    /// <summary>An example must fit in a message.</summary>
    private const int LongestCode = 100_000;

    private static readonly string[] ImplicitUsings = ["System", "System.Collections.Generic", "System.Linq"];

    private readonly CSharpParseOptions parsing = new(LanguageVersion.Preview, preprocessorSymbols: Symbols);
    private readonly List<Omission> problems = [.. Listing.Problems];

    public Found Run()
    {
        var empty = Assemblies.Over(Api.Select(Assemblies.Read));
        // Roslyn shares what it has read of the references only while some compilation holds it.
        _ = empty.ObjectType;
        var projects = Listing.Files.Where(file => ListingJob.IsCSharp(file.Path))
            .GroupBy(file => file.Project ?? Path.GetDirectoryName(file.Path));
        Example[] examples = [.. projects.SelectMany(files => FromProject(empty, [.. files]))];
        GC.KeepAlive(empty);
        return new(examples, problems);
    }

    private IEnumerable<Example> FromProject(CSharpCompilation empty, SourceFile[] files)
    {
        SyntaxTree[] trees = [.. files.SelectMany(file => Attempt<SyntaxTree>(file.Path, () => [Parse(file.Path)]))];
        var project = files[0].Project is { } path ? SourceFiles.Read(FullPath(path)) : "";
        var usings = ImplicitUsings.Concat(ProjectUsing().Matches(project).Select(found => found.Groups[1].Value));
        var prelude = CSharpSyntaxTree.ParseText(string.Concat(usings.Select(name => $"global using {name};")), parsing);

        var twins = TwinsAmong(trees);
        var whole = empty.AddSyntaxTrees(trees.Where(tree => twins[tree].Length == 0).Append(prelude));
        return trees.SelectMany(tree => Attempt(tree.FilePath, () =>
        {
            var compilation = twins[tree].Length == 0 ? whole : whole.RemoveSyntaxTrees(twins[tree]).AddSyntaxTrees(tree);
            return new MethodCutter(compilation.GetSemanticModel(tree), Listing.Folder).Cut().Where(Fits).ToArray();
        }));
    }

    /// <summary>
    /// For each file, the earlier ones that declare a class of its own. A copy such as "Command old.cs" would make every
    /// field of that class ambiguous, so it is compiled in its twin's place.
    /// </summary>
    private static Dictionary<SyntaxTree, SyntaxTree[]> TwinsAmong(SyntaxTree[] trees)
    {
        var declarers = new Dictionary<string, SyntaxTree>();
        var twins = new Dictionary<SyntaxTree, SyntaxTree[]>();
        foreach (var tree in trees)
        {
            twins[tree] = [.. TypesIn(tree).Select(declarers.GetValueOrDefault).OfType<SyntaxTree>().Distinct()];
            if (twins[tree].Length > 0) continue;
            foreach (var name in TypesIn(tree)) declarers[name] = tree;
        }

        return twins;
    }

    private SyntaxTree Parse(string path)
    {
        var text = SourceFiles.Read(FullPath(path));
        if (text.Contains('\0')) throw new InvalidDataException("It is not text.");
        if (Limits.IsTooDeep(text, parsing)) throw new InsufficientExecutionStackException();
        return CSharpSyntaxTree.ParseText(text, parsing, path);
    }

    private static IEnumerable<string> TypesIn(SyntaxTree tree) => tree.GetRoot()
        .DescendantNodes(node => node is CompilationUnitSyntax or BaseNamespaceDeclarationSyntax)
        .OfType<BaseTypeDeclarationSyntax>()
        .Where(type => !type.Modifiers.Any(SyntaxKind.PartialKeyword))
        .Select(type =>
            $"{(type.Parent as BaseNamespaceDeclarationSyntax)?.Name}.{type.Identifier.Text}`{(type as TypeDeclarationSyntax)?.Arity}");

    private bool Fits(Example example)
    {
        if (example.Code.Length + example.Title.Length <= LongestCode) return true;
        problems.Add(new(FullPath(example.File!), $"The method on line {example.Line} is longer than {LongestCode:N0} characters."));
        return false;
    }

    /// <summary>A fault in one file costs only that file. One that could not be read fails the job, so that nothing is cached.</summary>
    private T[] Attempt<T>(string path, Func<T[]> work)
    {
        try
        {
            return work();
        }
        catch (Exception error) when (error is not (IOException or UnauthorizedAccessException))
        {
            var cause = error is InsufficientExecutionStackException ? "Its code is nested too deeply." : error.Message;
            problems.Add(new(FullPath(path), cause));
            return [];
        }
    }

    private string FullPath(string path) => Path.GetFullPath(path, Listing.Folder);

    [GeneratedRegex("""<Using\s+Include="([\w.]+)"\s*/>""")]
    private static partial Regex ProjectUsing();
}
