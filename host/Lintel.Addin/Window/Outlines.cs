using Autodesk.Revit.DB;
using Lintel.Host.Model;
using Lintel.Host.Pane;
using Lintel.ToolLibrary;

namespace Lintel.Addin.Window;

/// <summary>How real elements look in plan. A plan has thousands, so none is drawn by cutting its solids.</summary>
internal static class Outlines
{
    private static readonly BuiltInParameter[] Widths =
        [BuiltInParameter.RBS_CURVE_WIDTH_PARAM, BuiltInParameter.RBS_CURVE_DIAMETER_PARAM, BuiltInParameter.RBS_PIPE_DIAMETER_PARAM];

    /// <summary>Null for what is better drawn from its line or its bounds.</summary>
    public static PlanOutline? Of(Element element)
    {
        try
        {
            return PlanLoops.Outline(element switch
            {
                SpatialElement room => Boundaries(room),
                CeilingAndFloor or RoofBase => TopFaces((HostObject)element),
                Wall wall => Along(wall, wall.Width),
                MEPCurve run => Along(run, WidthOf(run)),
                FamilyInstance instance => Footprint(instance),
                DirectShape shape when PartElement.IsPart(shape) => Undersides(shape),
                _ => [],
            });
        }
        catch (Autodesk.Revit.Exceptions.ApplicationException)
        {
            // Such as a sloped glazing, which has no top face.
            return null;
        }
    }

    private static IEnumerable<IEnumerable<XYZ>> Boundaries(SpatialElement room)
    {
        using var options = new SpatialElementBoundaryOptions();
        return (room.GetBoundarySegments(options) ?? []).Select(loop => loop.SelectMany(segment => segment.GetCurve().Tessellate()));
    }

    private static IEnumerable<IEnumerable<XYZ>> TopFaces(HostObject slab) => HostObjectUtils.GetTopFaces(slab)
        .Select(slab.GetGeometryObjectFromReference)
        .OfType<Face>()
        .SelectMany(face => face.GetEdgesAsCurveLoops())
        .Select(loop => loop.SelectMany(curve => curve.Tessellate()));

    private static IEnumerable<IEnumerable<XYZ>> Undersides(DirectShape part) => PartElement.SolidsOf(part)
        .SelectMany(solid => solid.Faces.OfType<PlanarFace>())
        .Where(face => face.FaceNormal.Z < -0.999)
        .SelectMany(face => face.GetEdgesAsCurveLoops())
        .Select(loop => loop.SelectMany(curve => curve.Tessellate()));

    private static IEnumerable<IEnumerable<XYZ>> Along(Element element, double width) =>
        Shape.CurveOf(element) is { IsBound: true } curve ? [PlanLoops.Band(curve.Tessellate(), width)] : [];

    /// <summary>The properties Width and Diameter each throw for the other shape.</summary>
    private static double WidthOf(MEPCurve run) =>
        Widths.Select(name => run.get_Parameter(name)?.AsDouble() ?? 0).FirstOrDefault(size => size > 0);

    /// <summary>The family's own box, turned as it is placed. Bounds in the model's axes would swell a door in a slanting wall.</summary>
    private static IEnumerable<IEnumerable<XYZ>> Footprint(FamilyInstance instance)
    {
        var placement = instance.GetTransform();
        if (instance.Location is not LocationPoint || Math.Abs(placement.BasisZ.Z) < 0.999) return [];
        using var options = new Options { DetailLevel = ViewDetailLevel.Coarse };
        if (instance.GetOriginalGeometry(options)?.GetBoundingBox() is not { Min: var low, Max: var high } box || low.X > high.X) return [];
        XYZ[] corners = [low, new(high.X, low.Y, low.Z), new(high.X, high.Y, low.Z), new(low.X, high.Y, low.Z)];
        return [corners.Select(placement.Multiply(box.Transform).OfPoint)];
    }
}
