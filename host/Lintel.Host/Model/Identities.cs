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
    private readonly TextIndex byIfcGuid = new(StringComparer.Ordinal);
    private readonly TextIndex byMark = new(StringComparer.OrdinalIgnoreCase);
    private readonly TextIndex byNumber = new(StringComparer.OrdinalIgnoreCase);

    public Identities(Document document)
    {
        this.document = document;
        foreach (var element in Elements.InModel(document)) Unreadable.Try(element, () => Add(element));

        void Add(Element element)
        {
            var id = element.Id;
            byIfcGuid.Add(element.get_Parameter(BuiltInParameter.IFC_GUID)?.AsString(), id);
            byMark.Add(element.get_Parameter(BuiltInParameter.ALL_MODEL_MARK)?.AsString(), id);
            byNumber.Add((element as Room)?.Number, id);
        }
    }

    public IReadOnlyList<object> Find(IEnumerable<string> texts)
    {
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
    }

    private (string By, IEnumerable<ElementId> Ids)[] Ways(string text)
    {
        var element = document.GetElement(ElementIds.FromText(text)) ?? (text.Length == 0 ? null : document.GetElement(text));
        return [("id", element is null ? byIfcGuid.Find(text) : [element.Id]), ("mark", byMark.Find(text)), ("number", byNumber.Find(text))];
    }
}
