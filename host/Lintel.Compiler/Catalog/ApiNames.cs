using Microsoft.CodeAnalysis;

namespace Lintel.Compiler.Catalog;

/// <summary>Which symbols belong in the catalog, and under what name. Examples link to records by the same rules.</summary>
internal static class ApiNames
{
    public const string RootNamespace = "Autodesk";

    private static readonly SymbolDisplayFormat FullName =
        new(typeQualificationStyle: SymbolDisplayTypeQualificationStyle.NameAndContainingTypesAndNamespaces);

    /// <summary>A public type of the API's own. Revit's assemblies are C++/CLI, and publish native types too.</summary>
    public static bool IsListed(INamedTypeSymbol type) =>
        type is { DeclaredAccessibility: Accessibility.Public, TypeKind: not TypeKind.Error, CanBeReferencedByName: true }
        && type.Locations is [{ IsInMetadata: true }, ..]
        && (type.ContainingType is { } outer ? IsListed(outer) : IsInRoot(type.ContainingNamespace))
        && !(type.IsValueType && type.GetAttributes().Any(each => each.AttributeClass?.Name == "NativeCppClassAttribute"));

    /// <summary>The name of the record that holds the symbol, or null if the catalog has none.</summary>
    public static string? Of(ISymbol symbol)
    {
        if (symbol is IMethodSymbol { ReducedFrom: { } extension }) return Of(extension);
        symbol = symbol.OriginalDefinition;
        if (symbol is INamedTypeSymbol type) return IsListed(type) ? type.ToDisplayString(FullName) : null;
        if (symbol is IMethodSymbol { AssociatedSymbol: { } accessed }) return Of(accessed);
        if (symbol is not { DeclaredAccessibility: Accessibility.Public, IsImplicitlyDeclared: false, ContainingType: { } owner })
            return null;
        return owner.TypeKind != TypeKind.Delegate && MemberName(symbol) is { } name && Of(owner) is { } path ? $"{path}.{name}" : null;
    }

    /// <summary>The X of a <c>get_X</c> or <c>set_X</c> that stands for a property with parameters, which C# cannot declare.</summary>
    public static string? PropertyBehind(IMethodSymbol method) =>
        (method.Name.StartsWith("get_", StringComparison.Ordinal) && method.Parameters.Length > 0)
        || (method.Name.StartsWith("set_", StringComparison.Ordinal) && method.Parameters.Length > 1)
            ? method.Name[4..]
            : null;

    private static string? MemberName(ISymbol member) => member switch
    {
        IMethodSymbol method when IsNative(method.ReturnType) || method.Parameters.Any(each => IsNative(each.Type)) => null,
        IPropertySymbol property when IsNative(property.Type) || property.Parameters.Any(each => IsNative(each.Type)) => null,
        IMethodSymbol { MethodKind: MethodKind.Constructor } => "#ctor",
        IMethodSymbol method when PropertyBehind(method) is { } property => AccessorName(member.ContainingType, property),
        IMethodSymbol { MethodKind: MethodKind.UserDefinedOperator or MethodKind.Conversion } => member.Name,
        IPropertySymbol { Parameters.Length: > 0 } => AccessorName(member.ContainingType, member.MetadataName),
        IFieldSymbol field when IsNative(field.Type) => null,
        IMethodSymbol or IPropertySymbol or IFieldSymbol or IEventSymbol when member.CanBeReferencedByName => member.Name,
        _ => null,
    };

    private static string AccessorName(INamedTypeSymbol owner, string property) =>
        owner.GetMembers($"get_{property}").IsEmpty ? $"set_{property}" : $"get_{property}";

    private static bool IsNative(ITypeSymbol type) => type.TypeKind is TypeKind.Pointer or TypeKind.FunctionPointer;

    private static bool IsInRoot(INamespaceSymbol space) =>
        space.ContainingNamespace is { } outer && (outer.IsGlobalNamespace ? space.Name == RootNamespace : IsInRoot(outer));
}
