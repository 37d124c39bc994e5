using System.Collections;
using Autodesk.Revit.DB;
using Lintel.Host.Rpc;
using Lintel.Host.Running;
using Lintel.Host.Tools;
using Lintel.Scripting;
using Newtonsoft.Json.Linq;

namespace Lintel.Host.Builds;

/// <summary>A call's arguments in forms that can be stored, and compared with those of another run.</summary>
internal static class Calls
{
    public static BuildRequest Stored(Document document, RunRequest run, RunInputs inputs, ToolStore tools)
    {
        var (elements, names) = (new Dictionary<string, string>(), new Dictionary<string, string>());
        List<Step> steps = [.. run.Steps.Select(step => step with { Arguments = Frozen(WithRules(step)) })];
        foreach (var id in steps.SelectMany(step => IdsIn(step.Arguments)))
        {
            if (Find(document, id) is not { } element) continue;
            elements[(string)id!] = element.UniqueId;
            if (element is Level or ElementType)
                names[(string)id!] = element is ElementType type ? $"{type.FamilyName}: {type.Name}" : element.Name;
        }

        return new(steps, elements, names, UniqueIds(document, inputs.Selection));

        JObject WithRules(Step step) => new(step.Arguments.Properties().Concat(tools.Find(step.Tool, step.Hash).Parameters
            .Where(parameter => Ribbon.FixedValues.IsTheSelection(parameter) && !step.Arguments.ContainsKey(parameter.Name))
            .Select(parameter => new JProperty(parameter.Name, parameter.Default))));

        JObject Frozen(JObject arguments) => Rewritten(arguments, set =>
            set.ContainsKey("selection") ? SetOf(inputs.Selection)
            : set["result"] is JValue { Value: string result }
                ? SetOf(inputs.Result(result).IdsOf(new Input(set, "", Codes.InvalidArgument)["row"]))
            : set.ContainsKey("activeView") && inputs.ActiveView(document) is { } view && IsNamed(set)
                ? new() { ["id"] = view.Id.ToText() }
            : null);

        JObject SetOf(IEnumerable<ElementId> ids) =>
            new() { ["ids"] = new JArray(ids.Where(id => document.GetElement(id) is not null).Select(id => id.ToText())) };

        // Elsewhere it may be a set or a name, which only the tool knows.
        static bool IsNamed(JObject set) => set.Parent is JProperty { Name: "view" };
    }

    /// <summary>With today's ids, as synchronising may renumber elements. A level or type that has gone is its name.</summary>
    public static IReadOnlyList<Step> Restored(Document document, BuildRequest request)
    {
        return [.. request.Steps.Select(step => step with { Arguments = Rewritten(step.Arguments, Today) })];

        JToken? Today(JObject value) =>
            value["ids"] is JArray ids ? new JObject { ["ids"] = new JArray(ids.Select(IdOf).OfType<string>()) }
            : value["id"] is not JValue { Value: string id } ? null
            : IdOf(id) is { } now ? new JObject { ["id"] = now }
            : request.Names.TryGetValue(id, out var name) ? name : null;

        string? IdOf(JToken id) =>
            request.Elements.TryGetValue(id.ToString(), out var element) ? document.GetElement(element)?.Id.ToText() : null;
    }

    /// <summary>A step that works on the selection gets the one that it had, unless the new values ask for today's.</summary>
    public static RunInputs InputsFor(Document document, BuildRequest was, RunRequest run, RunInputs today) =>
        run.Steps.Any(step => step.Arguments.Descendants().Any(each => each is JProperty { Name: "selection" }))
            ? today
            : today.Selecting(was.Selection.Select(id => document.GetElement(id)?.Id).OfType<ElementId>());

    public static string Written(Document document, string tool, JObject arguments, IReadOnlyList<Answer> earlier)
    {
        var lasting = Rewritten(arguments, value =>
            value["step"] is JValue { Value: long or int } step && (int)step >= 0 && (int)step < earlier.Count
                ? new JArray(UniqueIds(document, earlier[(int)step].ElementIds))
            : value["id"] is JValue or JArray || value["ids"] is JArray
                ? new JArray(IdsIn(value).Select(id => Find(document, id)?.UniqueId ?? id.ToString()))
            : null);
        return Stamps.Hash([tool, .. lasting.Properties().OrderBy(each => each.Name, StringComparer.Ordinal).Select(Wire.Write)]);
    }

    /// <summary>A bound value as text. Its elements are left out, and added to <paramref name="elements"/>.</summary>
    public static string Bound(object? local, List<Element> elements)
    {
        if (local is Element element) elements.Add(element);
        return local switch
        {
            null or Element => "",
            string text => Wire.Write(text),
            double number => Stamps.TextOf(number),
            XYZ point => Stamps.TextOf(point),
            Field field => field.Key,
            FieldValue value => Wire.Write(value),
            Workset workset => workset.Name,
            // A file may have been edited since.
            Table => Hashes.NewName(),
            IEnumerable items =>
                string.Join(";", items.Cast<object?>().Select(item => Bound(item, elements)).Where(text => text.Length > 0)),
            _ => FormattableString.Invariant($"{local}"),
        };
    }

    public static string[] UniqueIds(Document document, IEnumerable<ElementId> ids) =>
        [.. ids.Select(id => document.GetElement(id)?.UniqueId).OfType<string>()];

    /// <summary>One of Lintel's own tools goes by its name alone, so that an upgrade rebuilds nothing that comes out the same.</summary>
    public static string VersionOf(ToolFile tool, ToolStore tools) =>
        tools.IsBuiltIn(tool.Name) ? tool.Name : $"{tool.Name}@{tool.Hash}";

    private static IEnumerable<JToken> IdsIn(JObject arguments) => arguments.Descendants().OfType<JProperty>()
        .SelectMany(each =>
            each is { Name: "ids", Value: JArray ids } ? ids : each.Name == "id" ? [each.Value] : Enumerable.Empty<JToken>());

    private static Element? Find(Document document, JToken id) =>
        id is JValue { Value: string text } && long.TryParse(text, out var number) && number > 0
            ? document.GetElement(ElementIds.FromNumber(number))
            : null;

    /// <summary>The arguments' own names are the tool's to choose, so only what lies under them is offered.</summary>
    private static JObject Rewritten(JObject arguments, Func<JObject, JToken?> replace)
    {
        return Members(arguments);

        JObject Members(JObject members) => new(members.Properties().Select(each => new JProperty(each.Name, Value(each.Value))));

        JToken Value(JToken value) => value switch
        {
            JObject members => replace(members) ?? Members(members),
            JArray items => new JArray(items.Select(Value)),
            _ => value.DeepClone(),
        };
    }
}
