using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

namespace Lintel.Compiler;

/// <summary>Finds what the injected checks could not stop: work on other threads, and filling the stack in one step.</summary>
internal static class Unstoppable
{
    private const string OneThread = "A script runs from start to end on Revit's thread, so it cannot use";

    public static IEnumerable<Remark> FindIn(SemanticModel model) => model.SyntaxTree.GetRoot().DescendantNodes()
        .Select(node => Judge(node, model))
        .OfType<Remark>()
        .DistinctBy(remark => (remark.Line, remark.Id));

    private static Remark? Judge(SyntaxNode node, SemanticModel model) => node switch
    {
        StackAllocArrayCreationExpressionSyntax => Remark.At(node.GetLocation(), "LN0002", "Use an array in place of stackalloc."),
        DestructorDeclarationSyntax => Threaded(node, "a finalizer"),
        SimpleNameSyntax when TypeBehind(model.GetSymbolInfo(node).Symbol) is { } type && IsThreading(type) => Threaded(node, type.Name),
        _ when node.ChildTokens().Any(token => token.Kind() is SyntaxKind.AsyncKeyword or SyntaxKind.AwaitKeyword) =>
            Threaded(node, "async or await"),
        _ => null,
    };

    private static Remark Threaded(SyntaxNode node, string what) => Remark.At(node.GetLocation(), "LN0001", $"{OneThread} {what}.");

    private static INamedTypeSymbol? TypeBehind(ISymbol? symbol) => symbol as INamedTypeSymbol ?? symbol?.ContainingType;

    private static bool IsThreading(INamedTypeSymbol type) => type.ContainingNamespace?.ToDisplayString() switch
    {
        "System.Threading" => type.Name != "Interlocked",
        "System.Threading.Tasks" or "System.Timers" => true,
        "System.Linq" => type.Name == "ParallelEnumerable",
        _ => false,
    };
}
