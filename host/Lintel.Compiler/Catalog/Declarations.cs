using Microsoft.CodeAnalysis;

namespace Lintel.Compiler.Catalog;

/// <summary>One type or overload. index-build/metadata.ts reads it.</summary>
/// <param name="Ids">The ids that its documentation may stand under, the likeliest first.</param>
internal sealed record Declaration(
    string Name, string Kind, string? Owner, string[] Ids, string Signature,
    bool IsStatic, string[]? Bases, string[]? Takes, string[]? Gives, string? Obsolete);

/// <summary>Lists the public types and members of an assembly.</summary>
internal static class Declarations
{
    public static IEnumerable<Declaration> In(IAssemblySymbol assembly) =>
        assembly.GlobalNamespace.GetNamespaceMembers().Where(space => space.Name == ApiNames.RootNamespace).SelectMany(In);

    private static IEnumerable<Declaration> In(INamespaceSymbol space) =>
        space.GetTypeMembers().OrderBy(type => type.MetadataName, StringComparer.Ordinal).SelectMany(In)
            .Concat(space.GetNamespaceMembers().OrderBy(inner => inner.Name, StringComparer.Ordinal).SelectMany(In));

    private static IEnumerable<Declaration> In(INamedTypeSymbol type)
    {
        if (ApiNames.Of(type) is not { } owner) yield break;
        yield return Describe(type, owner, type.ContainingType is { } outer ? ApiNames.Of(outer) : null);
        foreach (var member in type.GetMembers().Where(IsCalledAsItIs))
        {
            if (ApiNames.Of(member) is { } name) yield return Describe(member, name, owner);
        }

        foreach (var nested in type.GetTypeMembers().SelectMany(In)) yield return nested;
    }

    /// <summary>
    /// C# reaches a property with parameters through its accessors, unless it is the indexer. Roslyn then lists the
    /// property too, but leaves the accessors unattached to it.
    /// </summary>
    private static bool IsCalledAsItIs(ISymbol member) => member switch
    {
        INamedTypeSymbol or IMethodSymbol { AssociatedSymbol: not null } => false,
        IPropertySymbol property => (property.GetMethod ?? property.SetMethod)?.AssociatedSymbol is not null,
        _ => true,
    };

    private static IPropertySymbol? PropertyOf(ISymbol symbol) =>
        symbol is IMethodSymbol method && ApiNames.PropertyBehind(method) is { } name
            ? method.ContainingType.GetMembers(name).OfType<IPropertySymbol>().FirstOrDefault(property =>
                SymbolEqualityComparer.Default.Equals(method, method.Name[0] == 'g' ? property.GetMethod : property.SetMethod))
            : null;

    private static Declaration Describe(ISymbol symbol, string name, string? owner)
    {
        var (parameters, result) = symbol switch
        {
            IMethodSymbol { MethodKind: MethodKind.Constructor } constructor => (constructor.Parameters, constructor.ContainingType),
            IMethodSymbol method => (method.Parameters, method.ReturnType),
            INamedTypeSymbol { DelegateInvokeMethod: { } invoke } => (invoke.Parameters, invoke.ReturnType),
            IPropertySymbol property => (property.Parameters, property.Type),
            IEventSymbol raised => ([], raised.Type),
            IFieldSymbol { ContainingType.TypeKind: not TypeKind.Enum } field => ([], field.Type),
            _ => ([], (ITypeSymbol?)null),
        };
        var isOut = parameters.ToLookup(each => each.RefKind == RefKind.Out, each => each.Type);
        var kind = KindOf(symbol);
        return new(
            name, kind, owner, IdsOf(symbol), Signatures.Of(symbol),
            IsStatic: symbol.IsStatic && kind != "enumMember",
            Bases: symbol is INamedTypeSymbol type ? Listed(Signatures.Bases(type)) : null,
            Takes: Listed(isOut[false].SelectMany(Within)),
            Gives: Listed(isOut[true].Prepend(result).SelectMany(Within)),
            Obsolete: ObsoleteMessage(symbol) ?? ObsoleteMessage(PropertyOf(symbol)));
    }

    private static string KindOf(ISymbol symbol) => symbol switch
    {
        INamedTypeSymbol { TypeKind: TypeKind.Struct } => "struct",
        INamedTypeSymbol { TypeKind: TypeKind.Interface } => "interface",
        INamedTypeSymbol { TypeKind: TypeKind.Enum } => "enum",
        INamedTypeSymbol { TypeKind: TypeKind.Delegate } => "delegate",
        INamedTypeSymbol => "class",
        IMethodSymbol { MethodKind: MethodKind.Constructor } => "constructor",
        IMethodSymbol { MethodKind: MethodKind.UserDefinedOperator or MethodKind.Conversion } => "operator",
        IMethodSymbol method => ApiNames.PropertyBehind(method) is null ? "method" : "property",
        IPropertySymbol => "property",
        IEventSymbol => "event",
        _ => symbol.ContainingType.TypeKind == TypeKind.Enum ? "enumMember" : "field",
    };

    /// <summary>Revit documents <c>get_X</c> and <c>set_X</c> under their property, whether or not the assembly holds it.</summary>
    private static string[] IdsOf(ISymbol symbol)
    {
        var own = symbol.GetDocumentationCommentId()!;
        if (symbol is not IMethodSymbol method || ApiNames.PropertyBehind(method) is not { } property) return [own];

        var types = own[(own.IndexOf('(') + 1)..^1];
        if (method.Name[0] == 's') types = types[..LastComma(types)];
        return [$"P{method.ContainingType.GetDocumentationCommentId()![1..]}.{property}({types})", own];
    }

    /// <summary>The comma before the last of a list of types, which may have commas of its own.</summary>
    private static int LastComma(string types)
    {
        var (index, depth) = (types.Length, 0);
        while (types[--index] != ',' || depth > 0) depth += types[index] switch { '}' or ']' => 1, '{' or '[' => -1, _ => 0 };
        return index;
    }

    private static IEnumerable<INamedTypeSymbol> Within(ITypeSymbol? type) => type switch
    {
        IArrayTypeSymbol array => Within(array.ElementType),
        INamedTypeSymbol named => named.TypeArguments.SelectMany(Within).Prepend(named),
        _ => [],
    };

    private static string[]? Listed(IEnumerable<INamedTypeSymbol> types) =>
        types.Select(ApiNames.Of).OfType<string>().Distinct().ToArray() is { Length: > 0 } names ? names : null;

    private static string? ObsoleteMessage(ISymbol? symbol) =>
        symbol?.GetAttributes().FirstOrDefault(each => each.AttributeClass?.Name == nameof(ObsoleteAttribute)) is { } obsolete
            ? obsolete.ConstructorArguments.FirstOrDefault().Value as string ?? ""
            : null;
}
