using System.Globalization;
using Microsoft.CodeAnalysis;

namespace Lintel.Compiler.Catalog;

/// <summary>Declarations as C# would write them, with types by their short names.</summary>
internal static class Signatures
{
    private static readonly SymbolDisplayFormat Short = new(
        typeQualificationStyle: SymbolDisplayTypeQualificationStyle.NameAndContainingTypes,
        genericsOptions: SymbolDisplayGenericsOptions.IncludeTypeParameters,
        memberOptions: SymbolDisplayMemberOptions.IncludeType | SymbolDisplayMemberOptions.IncludeParameters
            | SymbolDisplayMemberOptions.IncludeModifiers | SymbolDisplayMemberOptions.IncludeConstantValue
            | SymbolDisplayMemberOptions.IncludeRef,
        parameterOptions: SymbolDisplayParameterOptions.IncludeType | SymbolDisplayParameterOptions.IncludeName
            | SymbolDisplayParameterOptions.IncludeModifiers | SymbolDisplayParameterOptions.IncludeDefaultValue
            | SymbolDisplayParameterOptions.IncludeExtensionThis,
        extensionMethodStyle: SymbolDisplayExtensionMethodStyle.StaticMethod,
        kindOptions: SymbolDisplayKindOptions.IncludeMemberKeyword,
        miscellaneousOptions: SymbolDisplayMiscellaneousOptions.UseSpecialTypes
            | SymbolDisplayMiscellaneousOptions.EscapeKeywordIdentifiers);

    private static readonly SymbolDisplayFormat Constrained = Short.AddGenericsOptions(SymbolDisplayGenericsOptions.IncludeTypeConstraints);

    public static string Of(ISymbol symbol) => symbol switch
    {
        INamedTypeSymbol type => $"public {OfType(type)}",
        IFieldSymbol { ContainingType.TypeKind: TypeKind.Enum } member =>
            string.Create(CultureInfo.InvariantCulture, $"{member.Name} = {member.ConstantValue}"),
        IPropertySymbol property =>
            $"public {Display(property)} {{ {Accessor("get", property.GetMethod)}{Accessor("set", property.SetMethod)}}}",
        _ => $"public {symbol.ToDisplayString(Constrained)}",
    };

    private static string OfType(INamedTypeSymbol type)
    {
        var name = type.Name + (type.Arity > 0 ? $"<{string.Join(", ", type.TypeParameters.Select(each => each.Name))}>" : "");
        if (type.DelegateInvokeMethod is { } invoke) return $"delegate {Called(invoke, name)}";
        if (type.EnumUnderlyingType is { } size)
            return size.SpecialType == SpecialType.System_Int32 ? $"enum {name}" : $"enum {name} : {Display(size)}";

        var keywords = type switch
        {
            { TypeKind: TypeKind.Interface } => "interface",
            { TypeKind: TypeKind.Struct } => "struct",
            { IsStatic: true } => "static class",
            { IsAbstract: true } => "abstract class",
            { IsSealed: true } => "sealed class",
            _ => "class",
        };
        var bases = string.Join(", ", Bases(type).Select(Display));
        return bases.Length == 0 ? $"{keywords} {name}" : $"{keywords} {name} : {bases}";
    }

    /// <summary>The base class and then the interfaces. One from a missing assembly is taken to be public.</summary>
    public static IEnumerable<INamedTypeSymbol> Bases(INamedTypeSymbol type) => type.Interfaces
        .Prepend(type is { TypeKind: TypeKind.Class, BaseType.SpecialType: not SpecialType.System_Object } ? type.BaseType : null)
        .OfType<INamedTypeSymbol>()
        .Where(each => each.DeclaredAccessibility == Accessibility.Public || each.TypeKind == TypeKind.Error);

    private static string Called(IMethodSymbol method, string name) =>
        $"{Display(method.ReturnType)} {name}({string.Join(", ", method.Parameters.Select(Display))})";

    private static string Accessor(string keyword, IMethodSymbol? accessor) =>
        accessor is { DeclaredAccessibility: Accessibility.Public } ? $"{(accessor.IsInitOnly ? "init" : keyword)}; " : "";

    private static string Display(ISymbol symbol) => symbol.ToDisplayString(Short);
}
