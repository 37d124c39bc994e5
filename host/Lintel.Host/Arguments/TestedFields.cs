using Autodesk.Revit.DB;
using Lintel.Scripting;

namespace Lintel.Host.Arguments;

/// <summary>What a call's filters tested, and which elements had no value to test. "3 doors are wider" may hide 30 with no width.</summary>
internal sealed class TestedFields
{
    private readonly List<(Field Field, HashSet<ElementId> WithoutValue)> tested = [];

    /// <param name="field">What was tested.</param>
    /// <param name="elements">All that it was read from.</param>
    /// <param name="lacking">Those with no value.</param>
    public void Add(Field field, IReadOnlyList<Element> elements, IReadOnlyList<Element> lacking)
    {
        if (!tested.Exists(each => each.Field.Equals(field))) tested.Add((field, []));
        if (lacking.Count == 0) return;

        // In a search of several categories, the pipes do not lack a Department. Where none has a value, all do.
        var lackingIds = lacking.Select(element => element.Id).ToHashSet();
        var served = elements.Where(element => !lackingIds.Contains(element.Id)).Select(Elements.CategoryIdOf).ToHashSet();
        var counted = lacking.Where(element => served.Count == 0 || served.Contains(Elements.CategoryIdOf(element)) || Holds(element));
        tested.Find(each => each.Field.Equals(field)).WithoutValue.UnionWith(counted.Select(element => element.Id));

        bool Holds(Element element) => field.ParameterOf(element) is not null;
    }

    /// <summary>A fact such as the level is already in the reading, so it is named only where something lacked it.</summary>
    public void Report(Answer answer)
    {
        foreach (var (field, withoutValue) in tested)
        {
            if (withoutValue.Count > 0 || !Field.Facts.Contains(field)) answer.DecidedBy(field, withoutValue.Count);
        }
    }
}
