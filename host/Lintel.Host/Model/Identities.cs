using Autodesk.Revit.DB;
using Autodesk.Revit.DB.Architecture;
using Lintel.Scripting;

namespace Lintel.Host.Model;

/// <summary>Finds elements by what a user may call one of them: an id, a mark or a room's number.</summary>
internal sealed class Identities
{
    private const int MostIds = 200;

    // A hundred texts, each found in many categories, must still fit in a message.
    private const int MostIdsInAll = 20_000;

    private readonly Document document;

    // Searched in one pass for all of a request's texts. An index would cost more to build, and is stale after any change.
    private readonly List<(ElementId Id, string? IfcGuid, string? Mark, string? Number)> known;

    public Identities(Document document)
    {
        this.document = document;
        known = Unreadable.Skipping(Elements.InModel(document), element => (
            element.Id,
            element.get_Parameter(BuiltInParameter.IFC_GUID)?.AsString()?.Trim(),
            element.get_Parameter(BuiltInParameter.ALL_MODEL_MARK)?.AsString()?.Trim(),
            (element as Room)?.Number?.Trim()));
    }

    public IReadOnlyList<object> Find(IReadOnlyList<string> texts)
    {
        var byIfcGuid = Search(known.Select(each => (each.IfcGuid, each.Id)), texts, StringComparer.Ordinal);
        var byMark = Search(known.Select(each => (each.Mark, each.Id)), texts, StringComparer.OrdinalIgnoreCase);
        var byNumber = Search(known.Select(each => (each.Number, each.Id)), texts, StringComparer.OrdinalIgnoreCase);
        var found = (
            from text in texts.Distinct()
            from way in Ways(text.Trim())
            from category in way.Ids.Distinct().GroupBy(id => Elements.CategoryIdOf(document.GetElement(id)))
            where category.Key is not null
            select (Text: text, way.By, Ids: category)).ToList();
        var most = Math.Min(MostIds, MostIdsInAll / Math.Max(found.Count, 1));
        return
        [
            .. found.Select(each => new
            {
                each.Text,
                each.By,
                Category = each.Ids.Key,
                Ids = each.Ids.Take(most).Select(id => id.ToText()).ToList(),
                Count = each.Ids.Count(),
            }),
        ];

        (string By, IEnumerable<ElementId> Ids)[] Ways(string text)
        {
            var element = document.GetElement(ElementIds.FromText(text)) ?? (text.Length == 0 ? null : document.GetElement(text));
            return [("id", element is null ? byIfcGuid[text] : [element.Id]), ("mark", byMark[text]), ("number", byNumber[text])];
        }
    }

    private static ILookup<string, ElementId> Search(
        IEnumerable<(string? Text, ElementId Id)> all, IEnumerable<string> texts, StringComparer comparer)
    {
        var wanted = new HashSet<string>(texts.Select(text => text.Trim()), comparer);
        return all.Where(each => each.Text is { Length: > 0 } text && wanted.Contains(text))
            .ToLookup(each => each.Text!, each => each.Id, comparer);
    }
}
