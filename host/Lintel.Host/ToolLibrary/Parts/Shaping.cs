using Autodesk.Revit.DB;
using Lintel.Compiling;

namespace Lintel.ToolLibrary;

/// <summary>Revit's solids for a part's description. Every cutter overruns the part, since coincident faces can fail a Boolean.</summary>
internal sealed class Shaping(Workpiece part, XYZ origin)
{
    private const double Overrun = 5;

    public Solid Blank()
    {
        if (part.Outline is null) return Revolved(part.Profile, 0, 0);
        if (part.Profile.All(point => point[1] == 0 || point[1] == part.Height())) return Extruded([part.Outline], 0, part.Height());
        return BooleanOperationsUtils.ExecuteBooleanOperation(
            Extruded([part.Outline], -Overrun, part.Height() + Overrun), Revolved(part.Profile, 0, 0), BooleanOperationsType.Intersect);
    }

    public Solid Without(Solid solid, Cut cut) => Cutters(cut).Aggregate(solid, (rest, cutter) =>
    {
        Watchdog.Check();
        return BooleanOperationsUtils.ExecuteBooleanOperation(rest, cutter, BooleanOperationsType.Difference);
    });

    private IEnumerable<Solid> Cutters(Cut cut)
    {
        foreach (var level in cut.Each().GroupBy(one => one.At[0][2]))
        {
            yield return Cutter([.. level], level.Key);
            if (cut.Counterbore is not null) yield return Cutter([.. level.Select(one => one.Mouth())], level.Key);
            if (cut.Countersink is not { } sink) continue;
            // The cone goes on a little at each end, into the air and into the hole.
            var (wide, narrow, floor) = (sink / 2 + 0.25, cut.Radius - 0.25, level.Key - (sink - cut.Length) / 2 - 0.25);
            foreach (var one in level)
                yield return Revolved([[0, floor], [narrow, floor], [wide, level.Key + 0.25], [0, level.Key + 0.25]], one.X(), one.Y());
        }
    }

    private Solid Cutter(Cut[] cuts, double top) => Extruded([.. cuts.Select(OutlineOf)], top - cuts[0].Depth ?? -Overrun, top + Overrun);

    private double[][] OutlineOf(Cut cut)
    {
        // Revit takes no loop of one closed curve.
        double[][] loop = cut.IsRound()
            ? [[cut.Radius, 0, 1], [-cut.Radius, 0, 1]]
            : Flat.Rectangle(cut.Length, cut.Width, (_, _) => cut.Radius, cut.Radius > 0);
        return [.. loop.Select(point => new[] { Opened(point[0] + cut.X(), 0), Opened(point[1] + cut.Y(), 1), point[2] })];

        double Opened(double at, int axis) =>
            cut.IsOpen() && Math.Abs(at) > part.Half(axis) - Flat.Rounding ? at + Math.Sign(at) * Overrun : at;
    }

    private Solid Extruded(double[][][] loops, double bottom, double top) => GeometryCreationUtilities.CreateExtrusionGeometry(
        [.. loops.Select(loop => Loop(loop, point => At(point[0], point[1], bottom)))], XYZ.BasisZ, (top - bottom) / PartElement.Foot);

    private Solid Revolved(double[][] profile, double x, double y) => GeometryCreationUtilities.CreateRevolvedGeometry(
        new Frame(At(x, y, 0), XYZ.BasisX, XYZ.BasisY, XYZ.BasisZ),
        [Loop(profile, point => At(x + point[0], y, point[1]))], 0, 2 * Math.PI);

    private XYZ At(double x, double y, double z) => origin + new XYZ(x, y, z) / PartElement.Foot;

    private static CurveLoop Loop(double[][] corners, Func<double[], XYZ> place) => CurveLoop.Create(
    [
        .. Flat.Edges(corners).Select(edge => edge.From.Length > 2 && edge.From[2] != 0
            ? Arc.Create(place(edge.From), place(edge.To), place(Flat.Along(edge.From, edge.To, 0.5)))
            : (Curve)Line.CreateBound(place(edge.From), place(edge.To))),
    ]);
}
