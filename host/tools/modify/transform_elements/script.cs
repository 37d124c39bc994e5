using Lintel.ToolLibrary;

var ids = Editing.Placed(elements, "mirrored");
var (result, pivot) = (elements, centre ?? Middle());
if (originals == "move")
{
    Editing.RequireUnpinned(elements, "mirrored");
    Editing.RequireUngrouped(elements);
}

if (elements.FirstOrDefault(element => !ElementTransformUtils.CanMirrorElement(document, element.Id)) is { } stiff)
    throw new ToolException($"{Wording.Label(stiff)} cannot be mirrored.", "Leave that element out.");
var line = axis is null ? Line.CreateUnbound(pivot, flip == "eastWest" ? XYZ.BasisY : XYZ.BasisX)
    : (axis.Count == 1 ? (axis[0] as Grid)?.Curve ?? (axis[0].Location as LocationCurve)?.Curve : null) as Line;
if (line?.Direction.CrossProduct(XYZ.BasisZ) is not { } normal || normal.IsZeroLength())
    throw new ToolException("The axis must be one straight grid or wall.", "Name a grid or wall, or a direction.");
var copies = ElementTransformUtils.MirrorElements(
    document, ids, Plane.CreateByNormalAndOrigin(normal.Normalize(), line.Origin), originals == "keep");
if (originals == "keep") result = Editing.CopiesOf(elements, copies);
document.Regenerate();

if (angle is not null) context.Call("rotate_elements", ("elements", result), ("angle", angle), ("centre", centre ?? Middle(result)));
if (offset is not null) context.Call("move_elements", ("elements", result), ("offset", offset));
return result;

XYZ Middle(IReadOnlyList<Element>? of = null)
{
    var centres = (of ?? elements).Select(Editing.CentreOf).ToList();
    return new XYZ(
        centres.Min(each => each.X) + centres.Max(each => each.X), centres.Min(each => each.Y) + centres.Max(each => each.Y), 0) / 2;
}
