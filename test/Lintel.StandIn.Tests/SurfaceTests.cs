using System.Reflection;

namespace Lintel.StandIn.Tests;

/// <summary>Whatever compiles against the stand-in must compile against Revit.</summary>
public class SurfaceTests
{
    private const BindingFlags Declared = BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;

    private static readonly Type[] Ours = typeof(Element).Assembly.GetExportedTypes();
    private static readonly Lazy<RealSurface> Real = new(() => new RealSurface(RevitApi.Surface()));

    [RevitApiFact]
    public void Types_AreRevitsOwn_WithItsBasesAndInterfaces() => AssertNone(Ours.SelectMany(type =>
        Relatives(type).Except(Real.Value.Relatives(NameOf(type))).Select(relative => $"{NameOf(type)} is no {relative} in Revit")));

    [RevitApiFact]
    public void Members_AreRevitsOwn_DownToParameterNamesAndEnumValues() => AssertNone(Ours.SelectMany(type =>
        Members(type).Except(Real.Value.Members(NameOf(type))).Select(member => $"{NameOf(type)}: {member}")));

    [RevitApiFact]
    public void Comparison_OfAMemberThatRevitLacks_TellsThemApart()
    {
        var real = Real.Value.Members("Autodesk.Revit.DB.Wall").ToList();
        Assert.Contains("System.Double get_Width()", real);
        Assert.DoesNotContain("System.Void set_Width(System.Double value)", real);
        Assert.DoesNotContain("System.Double get_Height()", real);
    }

    [Fact]
    public void Signatures_LikeRevits_SayNothingOfNull()
    {
        var context = new NullabilityInfoContext();
        var values =
            Ours.SelectMany(type => type.GetMethods(Declared)).SelectMany(method => method.GetParameters().Append(method.ReturnParameter));
        AssertNone(values.Where(value => !value.ParameterType.IsValueType && context.Create(value).ReadState != NullabilityState.Unknown)
            .Select(value => $"{value.Member.DeclaringType}.{value.Member.Name}"));
    }

    private static void AssertNone(IEnumerable<string> faults) => Assert.True(!faults.Any(), string.Join('\n', faults));

    private static string NameOf(Type type) => type.IsGenericType
        ? $"{type.Namespace}.{type.Name.Split('`')[0]}<{string.Join(",", type.GenericTypeArguments.Select(NameOf))}>"
        : type.FullName!.Replace('+', '.');

    private static IEnumerable<string> Relatives(Type type) => type.IsEnum
        ? [NameOf(type), NameOf(Enum.GetUnderlyingType(type))]
        : new[] { type, type.BaseType }.OfType<Type>().Concat(type.GetInterfaces().Except(type.BaseType?.GetInterfaces() ?? []))
            .Where(relative => relative != typeof(object)).Select(NameOf);

    // Properties, events and operators are compared as the methods that they compile to.
    private static IEnumerable<string> Members(Type type) =>
        type.GetFields(Declared).Where(field => !field.IsSpecialName).Select(field => $"{field.Name} = {field.GetRawConstantValue()}")
            .Concat(type.GetConstructors(Declared).Select(constructor => Signature(constructor, typeof(void))))
            .Concat(type.GetMethods(Declared).Where(method => method.GetBaseDefinition().DeclaringType != typeof(object))
                .Select(method => Signature(method, method.ReturnType)));

    private static string Signature(MethodBase method, Type result) => RealSurface.Signature(
        method.IsStatic,
        NameOf(result),
        method.Name,
        method.GetParameters().Select(each => each.IsOut
            ? new ApiParameter(each.Name!, NameOf(each.ParameterType.GetElementType()!), "out")
            : new ApiParameter(each.Name!, NameOf(each.ParameterType))));

    private sealed class RealSurface(List<ApiEntry> entries)
    {
        private readonly ILookup<string, ApiEntry> types = entries.Where(entry => entry.Id[0] == 'T').ToLookup(entry => entry.Id[2..]);
        private readonly ILookup<string?, ApiEntry> members =
            entries.Where(entry => entry.Obsolete is null).ToLookup(entry => entry.DeclaringType);

        public static string Signature(bool isStatic, string? result, string name, IEnumerable<ApiParameter> parameters) =>
            $"{(isStatic ? "static " : "")}{result} {name}({string.Join(", ", parameters.Select(Written))})";

        public IEnumerable<string> Relatives(string name) => types[name].SelectMany(type => (string[])
        [
            name,
            type.UnderlyingType ?? "System.Int32",
            .. type.Base is null ? [] : Relatives(type.Base).Append(type.Base),
            .. type.Interfaces ?? [],
            .. type.Interfaces?.Any(each => each.Contains("IEnumerable<")) == true
                ? ["System.Collections.IEnumerable"]
                : Array.Empty<string>(),
        ]);

        public IEnumerable<string> Members(string name) => Relatives(name).Distinct()
            .SelectMany(owner => members[owner].Where(member => owner == name || member.Kind != "constructor")).SelectMany(Compiled);

        private static string Written(ApiParameter parameter) => $"{parameter.Modifier} {parameter.Type} {parameter.Name}".TrimStart();

        private static IEnumerable<string> Compiled(ApiEntry member)
        {
            var parameters = member.Parameters ?? [];
            ApiParameter[] withValue = [.. parameters, new("value", member.Type ?? "")];
            return member.Kind switch
            {
                "enumMember" => [$"{member.Name} = {member.Value}"],
                "constructor" => [Of("System.Void", ".ctor", parameters)],
                "event" => [Of("System.Void", $"add_{member.Name}", withValue), Of("System.Void", $"remove_{member.Name}", withValue)],
                "property" =>
                [
                    member.Get ? Of(member.Type, $"get_{member.Name}", parameters) : "",
                    member.Set ? Of("System.Void", $"set_{member.Name}", withValue) : "",
                ],
                _ => [Of(member.Type, member.Name, parameters)],
            };

            string Of(string? result, string name, ApiParameter[] taken) => Signature(member.Static, result, name, taken);
        }
    }
}
