using Lintel.Compiler.Catalog;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;
using Microsoft.CodeAnalysis.Text;

namespace Lintel.Compiler.Examples;

/// <summary>Cuts one file into the methods that call the API. Its top-level statements count as one.</summary>
internal sealed class MethodCutter(SemanticModel model, string folder)
{
    private readonly Noise noise = new(model);
    private readonly SyntaxTree tree = model.SyntaxTree;

    public IEnumerable<Example> Cut()
    {
        var root = tree.GetCompilationUnitRoot();
        var methods = root.DescendantNodes(node => node is CompilationUnitSyntax or BaseNamespaceDeclarationSyntax or TypeDeclarationSyntax)
            .OfType<BaseMethodDeclarationSyntax>();
        return methods.Select(FromMethod).Prepend(FromStatements([.. root.Members.OfType<GlobalStatementSyntax>()])).OfType<Example>();
    }

    private Example? FromMethod(BaseMethodDeclarationSyntax method)
    {
        if (method is not (MethodDeclarationSyntax or ConstructorDeclarationSyntax)) return null;
        var name = method is MethodDeclarationSyntax named ? named.Identifier.Text : ((ConstructorDeclarationSyntax)method).Identifier.Text;
        if (name == "InitializeComponent") return null;
        var title = method.Parent is TypeDeclarationSyntax owner ? $"{owner.Identifier.Text}.{name}" : name;
        var fulfilled = model.GetDeclaredSymbol(method) is { } symbol ? Uses.FulfilledBy(symbol) : [];
        // A button's handler that only shows a value is plumbing, but some do all of a sample's work.
        return From([method], title, noise.IsUiHandler(method) ? Uses.IsWork : Uses.IsCall, fulfilled);
    }

    private Example? FromStatements(SyntaxNode[] statements) =>
        statements.Length == 0 ? null : From(statements, Path.GetFileNameWithoutExtension(tree.FilePath), Uses.IsCall, []);

    private Example? From(SyntaxNode[] parts, string title, Func<ISymbol, bool> counts, IEnumerable<ISymbol> fulfilled)
    {
        HashSet<SyntaxNode> dropped = [.. parts.SelectMany(noise.In)];
        ISymbol[] used = [.. Uses.In(parts.SelectMany(part => part.DescendantNodes(node => !dropped.Contains(node))), model)];
        if (!used.Any(counts)) return null;

        var span = TextSpan.FromBounds(parts[0].SpanStart, parts[^1].Span.End);
        return new(
            title, "folder", Excerpts.Summary(parts[0]), Excerpts.Code(tree.GetText(), span, dropped),
            [.. fulfilled.Concat(used).Select(ApiNames.Of).OfType<string>().Distinct()],
            folder, tree.FilePath, tree.GetLineSpan(span).StartLinePosition.Line + 1);
    }
}
