using Autodesk.Revit.DB;
using Lintel.Host.Rpc;
using Lintel.ToolLibrary;

namespace Lintel.Host.Changes;

/// <summary>
/// Who has borrowed what in a workshared model. Revit answers from a cache, and not dependably inside a transaction, so ask
/// after the rollback. It never checks out, which can wait for ever, nor relinquishes, which gives up the user's other elements too.
/// </summary>
internal static class Ownership
{
    private const int MostNamed = 5;

    /// <summary>Null unless a colleague has one of the elements.</summary>
    public static Problem? Obstacle(Document document, IEnumerable<ElementId> ids)
    {
        var taken = With(CheckoutStatus.OwnedByOtherUser, document, ids);
        if (taken.Count == 0) return null;
        var named = string.Join(" ", taken.Take(MostNamed).Select(each => $"{Wording.Label(each.Element)} is owned by {each.Owner}."));
        var more = taken.Count > MostNamed ? $" Colleagues own {taken.Count - MostNamed} more." : "";
        var owners = string.Join(" and ", taken.Select(each => each.Owner).Distinct());
        return new Problem(
            Codes.OwnedByOther,
            named + more,
            $"Nothing was changed. Ask {owners} to synchronise and relinquish, then Reload Latest; or leave those elements out.");
    }

    /// <summary>A sentence for the user, or null if none of the elements is the user's.</summary>
    public static string? Borrowed(Document document, IEnumerable<ElementId> ids) =>
        With(CheckoutStatus.OwnedByCurrentUser, document, ids).Count is > 0 and var count
            ? $"You now own {Wording.Count(count, "element")} that Lintel tried the change on. "
                + "Colleagues cannot edit what you own until you synchronise or use Relinquish All Mine."
            : null;

    private static List<(Element Element, string Owner)> With(CheckoutStatus status, Document document, IEnumerable<ElementId> ids)
    {
        var found = new List<(Element, string)>();
        if (!document.IsWorkshared) return found;
        foreach (var id in ids.Distinct())
        {
            if (WorksharingUtils.GetCheckoutStatus(document, id, out var owner) == status && document.GetElement(id) is { } element)
                found.Add((element, owner));
        }

        return found;
    }
}
