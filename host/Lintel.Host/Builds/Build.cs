using Lintel.Host.Running;

namespace Lintel.Host.Builds;

// These are stored as they stand. An element is its unique id.

/// <summary>One version of what a sequence, a part or a request of several steps built.</summary>
/// <param name="Id">The same for all its versions.</param>
/// <param name="Version">Sorts by time.</param>
/// <param name="Parent">The version that this one updated.</param>
/// <param name="Time">When it was applied.</param>
/// <param name="Label">Of its first undo step.</param>
/// <param name="Request">What was asked for.</param>
/// <param name="Steps">Every writing step that ran, in order.</param>
/// <param name="Stamps">How each element that it made was left, which shows a later edit.</param>
/// <param name="Signs">How to tell that a model has this version.</param>
internal sealed record Build(
    string Id,
    string Version,
    string? Parent,
    string Time,
    string Label,
    BuildRequest Request,
    IReadOnlyList<BuiltStep> Steps,
    Dictionary<string, string> Stamps,
    Signs Signs)
{
    public int Format { get; init; } = 1;
}

/// <param name="Steps">With ids in place of the selection and of earlier results.</param>
/// <param name="Elements">What each id among the arguments was.</param>
/// <param name="Names">The same for the levels and types among them, by name.</param>
/// <param name="Selection">For a step inside a sequence that works on it.</param>
internal sealed record BuildRequest(
    IReadOnlyList<Step> Steps, Dictionary<string, string> Elements, Dictionary<string, string> Names, string[] Selection);

/// <param name="Tool">Its name.</param>
/// <param name="Written">A hash of the call, which can be had without searching the model.</param>
/// <param name="Outcome">A hash of its bound values, apart from elements, and of where its new elements lay.</param>
/// <param name="Uses">The elements that it was given.</param>
/// <param name="Returned">The elements that it answered with.</param>
/// <param name="Made">All that it added, with Revit's own by-products.</param>
/// <param name="Edits">Elements that were there already, and that it changed or deleted.</param>
/// <param name="Sets">What it sets, if running it again wholly replaces what it did.</param>
internal sealed record BuiltStep(
    string Tool, string Written, string Outcome, Use[] Uses, string[] Returned, string[] Made, string[] Edits, string? Sets)
{
    /// <summary>What it made on purpose.</summary>
    public IEnumerable<string> Products() => Returned.Intersect(Made);
}

internal sealed record Use(string Parameter, string Element);

/// <param name="Present">At least one of these is in the model.</param>
/// <param name="Absent">None of these is.</param>
/// <param name="Edits">For a version that made nothing new.</param>
internal sealed record Signs(string[] Present, string[] Absent, Edit[] Edits);

/// <summary>An element's stamps on either side of an update.</summary>
internal sealed record Edit(string Element, string? Before, string? After);
