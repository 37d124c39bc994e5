#nullable disable
using Lintel.StandIn;

namespace Autodesk.Revit.DB;

public partial class FamilyInstance
{
    public XYZ HandOrientation => Turned(XYZ.BasisX);

    public bool flipHand() => Flip(-1, 1);

    public bool flipFacing() => Flip(1, -1);

    private XYZ Turned(XYZ axis) => new Motion(State.Rotation, XYZ.Zero).Of(Flips.Of(State).Mirror(axis));

    private bool Flip(int x, int y)
    {
        if (!Item.Kind.IsOpening || State.Point is not { } point) return false;
        var (flips, placing, back) = (Flips.Of(State), new Motion(State.Rotation, point), new Motion(-State.Rotation, XYZ.Zero));
        var outline = State.Outline?.Map(corner => placing.Of(new Flips(x, y).Mirror(back.Of(corner - point))));
        Item.Change(state => state.WithDetail(new Flips(flips.X * x, flips.Y * y)) with { Outline = outline, Footprint = null });
        return true;
    }
}
