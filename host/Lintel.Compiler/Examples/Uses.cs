using Lintel.Compiler.Catalog;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp.Syntax;

namespace Lintel.Compiler.Examples;

/// <summary>What code uses of the API.</summary>
internal static class Uses
{
    public static IEnumerable<ISymbol> In(IEnumerable<SyntaxNode> nodes, SemanticModel model) =>
        nodes.Where(CanName).Select(node => SymbolOf(node, model)).OfType<ISymbol>();

    /// <summary>What a method implements or overrides, such as <c>IUpdater.Execute</c>.</summary>
    public static IEnumerable<ISymbol> FulfilledBy(IMethodSymbol method) => method.ContainingType.AllInterfaces
        .SelectMany(contract => contract.GetMembers())
        .Where(member => SymbolEqualityComparer.Default.Equals(method.ContainingType.FindImplementationForInterfaceMember(member), method))
        .Append(method.OverriddenMethod)
        .OfType<ISymbol>()
        .Where(member => ApiNames.Of(member) is not null);

    /// <summary>More than a mention of a type or of an enum's value.</summary>
    public static bool IsCall(ISymbol symbol) => symbol is not (INamedTypeSymbol or { ContainingType.TypeKind: TypeKind.Enum });

    /// <summary>More than reading a value.</summary>
    public static bool IsWork(ISymbol symbol) =>
        symbol is IMethodSymbol { MethodKind: MethodKind.Ordinary or MethodKind.Constructor, Name: not nameof(ToString) };

    private static bool CanName(SyntaxNode node) => node
        is (SimpleNameSyntax and not IdentifierNameSyntax { IsVar: true })
        or BaseObjectCreationExpressionSyntax or ConstructorInitializerSyntax
        or ElementAccessExpressionSyntax or ElementBindingExpressionSyntax
        or BinaryExpressionSyntax or PrefixUnaryExpressionSyntax or AssignmentExpressionSyntax;

    /// <summary>Code that does not compile still counts, where every overload that it could mean is in one record.</summary>
    private static ISymbol? SymbolOf(SyntaxNode node, SemanticModel model)
    {
        var bound = model.GetSymbolInfo(node);
        if (bound.Symbol is { } symbol) return ApiNames.Of(symbol) is null ? null : symbol;
        return bound.CandidateSymbols.Select(ApiNames.Of).Distinct().ToArray() is [not null] ? bound.CandidateSymbols[0] : null;
    }
}
