using Autodesk.Revit.DB;
using Lintel.Compiling;
using Lintel.Host.Rpc;
using Lintel.Scripting;
using Lintel.ToolLibrary;

namespace Lintel.Host.Skills.Checks;

/// <summary>How far each hole's centre is from its part's nearest edge: a length, or a bare number of the hole's diameters.</summary>
internal sealed class EdgeCheck : Check
{
    private readonly Limits limits;

    public EdgeCheck(Input data)
        : base(data, "warn", "block")
    {
        limits = new(data);
        if (limits.Kind is not (ValueKind.Length or ValueKind.Number))
            throw data.Fault("needs limits that are lengths, or bare numbers of the hole's diameters.");
    }

    public override Survey Survey(Document document, Touch? touch)
    {
        var reached = touch?.In(Categories).Select(id => document.GetElement(id)) ?? AllIn(document);
        var parts = Narrowed(document, [.. reached.OfType<DirectShape>().Where(PartElement.IsPart)]);
        var found = parts.SelectMany(Judge).ToList();
        return new([.. found.Select(each => each.Finding)], Caused, parts.Count);

        IEnumerable<Finding> Caused() => found.GroupBy(each => each.Finding.Elements[0]).SelectMany(same =>
        {
            var old = touch!.Added.Contains(same.Key) ? [] : Judge(document.GetElement(same.Key)).Select(each => each.Key).ToHashSet();
            return same.Where(each => !old.Contains(each.Key)).Select(each => each.Finding);
        });
    }

    private IEnumerable<(string Key, Finding Finding)> Judge(Element? element)
    {
        if (element is not DirectShape shape || PartElement.DescriptionOf(shape) is not { } part) yield break;
        // A bore on the axis is no fastener's hole.
        foreach (var hole in part.Cuts.Where(cut => cut.Kind == Cut.Hole).SelectMany(cut => cut.Each()).Where(hole => !hole.IsOnAxis()))
        {
            Watchdog.Check();
            var (distance, isLength) = (Seating.EdgeDistance(part, hole), limits.Kind == ValueKind.Length);
            var value = FieldValue.Numeric(limits.Kind, isLength ? distance : Math.Round(distance / hole.Length, 2));
            if (limits.BrokenBy(value) is not { } limit) continue;
            var (label, size, at, far) = (LabelOf(element), Flat.Text(hole.Length), hole.Place(), $"{Flat.Text(distance)} mm");
            var times = isLength
                ? Words.Same("")
                : new($", or {limit.Show(value)} times its diameter", $"，即孔径的 {limit.Show(value)} 倍");
            var sentence = new Words(
                $"{label}: the distance from an edge to the centre of the Ø{size} hole at {at} is {far}{times.English}, "
                    + $"{limit.Breaking.English}.",
                $"{label}：{at} 处 Ø{size} 孔的中心距边缘 {far}{times.Chinese}，{limit.Breaking.Chinese}。");
            yield return ($"{size} {at} {far}", new(limit.Verdict, sentence, [element.Id], limit.Excess(value)));
        }
    }
}
