using Autodesk.Revit.DB;
using Lintel.Host.Model;
using Lintel.Scripting;

namespace Lintel.ToolLibrary;

/// <summary>A door lies between two rooms. These are the notes for an answer that would otherwise seem not to add up.</summary>
public static class RoomSides
{
    /// <summary>For groups, in which it is with both rooms, as it is for a filter.</summary>
    public static string? CountedTwice(IEnumerable<Element> elements) =>
        Between(elements) is { } some ? $"Counted in both of the rooms that they lie between, but once in the total: {some}." : null;

    /// <summary>For a list, whose cell holds one room.</summary>
    public static string? ShownOnce(IEnumerable<Element> elements) =>
        Between(elements) is { } some ? $"Between two rooms, of which Room shows the one that they lead to: {some}." : null;

    private static string? Between(IEnumerable<Element> elements) =>
        Unreadable.Skipping(elements, element => Elements.RoomsOf(element).Count()).Count(rooms => rooms > 1) is > 0 and var count
            ? Wording.Count(count, "element")
            : null;
}
