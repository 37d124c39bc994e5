using Autodesk.Revit.DB;
using Lintel.Host.Arguments;
using Lintel.Host.Model;
using Lintel.Host.Rpc;
using Lintel.Scripting;

namespace Lintel.Host.Skills.Checks;

/// <summary>Mildest first.</summary>
internal enum Verdict
{
    Failed,
    Warn,
    Block,
}

/// <summary>One element, or one gap, that breaks a check. <c>Excess</c> is how far, for putting the worst first.</summary>
internal sealed record Finding(Verdict Verdict, Words Sentence, IReadOnlyList<ElementId> Elements, double Excess);

/// <summary>What a check found in the model as it stood.</summary>
/// <param name="Findings">Old breaches too.</param>
/// <param name="Caused">Call it once the change is rolled back. It gives the findings that the change is to blame for.</param>
/// <param name="Judged">How many elements were looked at.</param>
/// <param name="WithoutValue">How many of those had nothing to judge.</param>
internal sealed record Survey(IReadOnlyList<Finding> Findings, Func<IEnumerable<Finding>> Caused, int Judged, int WithoutValue = 0)
{
    public static Survey Nothing { get; } = new([], () => [], 0);
}

/// <summary>A rule that a machine can judge. docs/skills.md gives the format.</summary>
internal abstract class Check
{
    private static readonly string[] CommonKeys = ["format", "check", "category", "where", "advice"];

    private readonly Input? where;

    protected Check(Input data, params string[] keys)
    {
        data.Only([.. CommonKeys, .. keys]);
        var named = data["category"];
        Categories = [.. (named.IsText || named.IsAbsent ? [named] : named.Items(1, 50)).Select(CategoryIn).Distinct()];
        where = data["where"].Optional;
        where?.Members();
        Advice = data["advice"].Optional?.Text(500);
    }

    public IReadOnlyList<BuiltInCategory> Categories { get; }

    /// <summary>The author's words on what to do about a breach.</summary>
    public string? Advice { get; }

    /// <exception cref="ProblemException">It is not a check.</exception>
    public static Check Read(Input data)
    {
        if (data["format"].Optional?.Whole() is not (null or 1))
            throw data["format"].Fault("is not one that this Lintel reads. Update Lintel.");
        return data["check"].OneOf("range", "pattern", "spacing", "edge") switch
        {
            "range" => new RangeCheck(data),
            "pattern" => new PatternCheck(data),
            "edge" => new EdgeCheck(data),
            _ => new SpacingCheck(data),
        };
    }

    /// <summary>Judges what a change touched or, with no <paramref name="touch"/>, the whole model.</summary>
    public abstract Survey Survey(Document document, Touch? touch);

    protected static string? MarkOf(Element element) =>
        element.get_Parameter(element is SpatialElement ? BuiltInParameter.ROOM_NUMBER : BuiltInParameter.ALL_MODEL_MARK)?.AsString()
            is { Length: > 0 } mark ? Short(mark) : null;

    protected static string LabelOf(Element element) =>
        MarkOf(element) is { } mark ? $"{Short(Unreadable.NameOf(element))} ({mark})" : Short(Unreadable.NameOf(element));

    /// <summary>A message has a line for each finding.</summary>
    protected static string Short(string text) =>
        (text.Length <= 100 ? text : text.Substring(0, 100) + "…").Replace('\r', ' ').Replace('\n', ' ');

    protected IEnumerable<Element> AllIn(Document document) =>
        Categories.SelectMany(category => new FilteredElementCollector(document).OfCategory(category).WhereElementIsNotElementType());

    /// <summary>Those that the check's <c>where</c> lets through.</summary>
    protected IReadOnlyList<Element> Narrowed(Document document, IReadOnlyList<Element> elements) =>
        where is { } filter && elements.Count > 0 ? new Filters(document, new TestedFields()).Within(elements, filter) : elements;

    private static BuiltInCategory CategoryIn(Input named)
    {
        var name = named.Text(200).Replace(" ", "");
        return BuiltInNames<BuiltInCategory>.Parse(name.StartsWith("OST_", StringComparison.Ordinal) ? name : $"OST_{name}")
            ?? throw named.MustBe("a built-in category, such as OST_Doors");
    }
}
