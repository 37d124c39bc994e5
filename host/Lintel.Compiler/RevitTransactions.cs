using Microsoft.CodeAnalysis;

namespace Lintel.Compiler;

internal static class RevitTransactions
{
    /// <summary>Null unless it is one of Revit's three kinds of transaction.</summary>
    public static string? NameOf(ITypeSymbol? type) =>
        type is { Name: "Transaction" or "SubTransaction" or "TransactionGroup" }
        && type.ContainingNamespace.ToDisplayString() == "Autodesk.Revit.DB"
            ? type.Name
            : null;
}
