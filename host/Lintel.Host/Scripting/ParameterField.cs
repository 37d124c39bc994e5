using Autodesk.Revit.DB;

namespace Lintel.Scripting;

/// <summary>A parameter, found on each element by what identifies it in every Revit language.</summary>
internal sealed class ParameterField(Parameter sample) : Field(KeyOf(sample), sample.Definition.Name, ParameterValues.KindOf(sample))
{
    private readonly BuiltInParameter? builtIn = BuiltInNames<BuiltInParameter>.Parse(KeyOf(sample));
    private readonly Guid? shared = sample.IsShared ? sample.GUID : null;

    public static string KeyOf(Parameter parameter) =>
        parameter.Id.ToNumber() is < -1 and var id && BuiltInNames<BuiltInParameter>.Of(id) is { } name ? name
        : parameter.IsShared ? $"guid:{parameter.GUID}"
        : $"name:{parameter.Definition.Name}";

    public override FieldValue Read(Element element) => ParameterOf(element) is { } found ? ParameterValues.Read(found) : FieldValue.None;

    public override void Write(Element element, FieldValue value) =>
        ParameterWriter.Write(
            ParameterOf(element) ?? throw new ToolException($"{ParameterWriter.Label(element)} has no {Name}.", "Leave that element out."),
            value);

    public override Element? OwnerOf(Element element) => ParameterOf(element)?.Element;

    public override Parameter? ParameterOf(Element element)
    {
        var own = Own(element);
        // A door answers for the built-in Width with an empty parameter when the width is its type's.
        if (own is not null && (own.HasValue || builtIn is null)) return own;
        var inherited = Elements.TypeOf(element) is { } type ? Own(type) : null;
        return own is null || inherited is { HasValue: true } ? inherited : own;
    }

    private Parameter? Own(Element element)
    {
        if (builtIn is { } id) return element.get_Parameter(id);
        if (shared is { } guid) return element.get_Parameter(guid);

        // LookupParameter would take any one of several that share the name.
        var named = element.GetParameters(Name).Where(parameter => KeyOf(parameter) == Key).ToList();
        return named.Count <= 1
            ? named.FirstOrDefault()
            : throw new ToolException(
                $"{ParameterWriter.Label(element)} has {named.Count} parameters named {Name}.", "Rename one of them.");
    }
}
