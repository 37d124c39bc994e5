using Lintel.Host.Ribbon;

namespace Lintel.Host.Changes;

/// <summary>Tallies in words. As in the pane, types stand apart: four walls of a new type are not five walls.</summary>
internal static class TallyWords
{
    /// <summary>Such as "4 elements and 1 type".</summary>
    public static Caption Total(IEnumerable<Tally> tallies, string adjective = "")
    {
        var (elements, types) = tallies.Aggregate((Elements: 0, Types: 0), (sum, tally) =>
            (sum.Elements + tally.Count - tally.Types, sum.Types + tally.Types));
        var (ofElements, ofTypes) = (Some(elements, "element"), Some(types, "type"));
        return types == 0 ? new(ofElements, $"{elements} 个图元")
            : elements == 0 ? new(ofTypes, $"{types} 个类型")
            : new($"{ofElements} and {ofTypes}", $"{elements} 个图元和 {types} 个类型");

        string Some(int count, string noun) => $"{count} {adjective}{noun}{(count == 1 ? "" : "s")}";
    }

    /// <summary>What has a name, the most numerous first.</summary>
    public static List<(Caption Name, int Count)> Parts(IEnumerable<Tally> tallies) =>
    [
        .. tallies.Where(tally => tally.CategoryName.Length > 0).SelectMany(PartsOf)
            .GroupBy(part => part.Name, (name, same) => (Name: name, Count: same.Sum(part => part.Count)))
            .Where(part => part.Count > 0).OrderByDescending(part => part.Count),
    ];

    private static IEnumerable<(Caption Name, int Count)> PartsOf(Tally tally)
    {
        // With no category, the name already says what kind of type it is.
        var (name, types) = (tally.CategoryName, tally.Category is null ? 0 : tally.Types);
        return [(new(name, name), tally.Count - types), (new($"types of {name}", $"{name}类型"), types)];
    }
}
