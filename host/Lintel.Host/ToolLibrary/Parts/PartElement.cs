using Autodesk.Revit.DB;
using Lintel.Host.Rpc;
using Lintel.Scripting;
using Newtonsoft.Json;

namespace Lintel.ToolLibrary;

/// <summary>A part in the model: a DirectShape that carries its description, so that later steps know where its edges are.</summary>
internal sealed class PartElement
{
    public const double Foot = 304.8;

    private const string Maker = "Lintel.Part";
    private const int Format = 1;

    private readonly DirectShape shape;
    private readonly string level;
    private readonly XYZ origin;

    private PartElement(DirectShape shape, string level, XYZ origin, Workpiece part) =>
        (this.shape, this.level, this.origin, Part) = (shape, level, origin, part);

    public Workpiece Part { get; }

    public static double InMillimetres(double feet) => Flat.Tidy(feet * Foot);

    public static bool IsPart(DirectShape shape) => shape.ApplicationId == Maker;

    public static Workpiece? DescriptionOf(DirectShape shape) => Read(shape)?.Part;

    /// <summary>Revit gives a DirectShape no level, so this is the one that it was made on.</summary>
    public static Level? LevelOf(DirectShape shape) => Read(shape) is { } kept ? shape.Document.GetElement(kept.Level) as Level : null;

    /// <summary>Revit may put an empty solid beside the real one.</summary>
    public static IEnumerable<Solid> SolidsOf(DirectShape shape) => (shape.get_Geometry(new Options())?.OfType<Solid>() ?? [])
#if !STAND_IN
        .Where(solid => !solid.Faces.IsEmpty)
#endif
        ;

    public static Element Create(Workpiece part, Level level, XYZ point, string name)
    {
        var shape = DirectShape.CreateElement(level.Document, new ElementId(BuiltInCategory.OST_GenericModel));
        shape.ApplicationId = Maker;
        shape.SetName(name);
        return new PartElement(shape, level.UniqueId, Placing.At(point, level.ProjectElevation), part).Remake(part);
    }

    public static PartElement Of(Element element)
    {
        if (element is not DirectShape shape || Read(shape) is not { } kept)
            throw new ToolException("This element is not a part that Lintel made.", "Choose a part, or make one first.");
        element.Document.Regenerate();
        var now = BoundsOf(shape, XYZ.Zero);
        var shift = now.Zip(kept.Bounds, (bound, was) => bound - was).ToArray();
        if (Enumerable.Range(0, 3).Any(axis => Math.Abs(shift[axis] - shift[axis + 3]) > 0.01))
            throw new ToolException("The part has been turned or reshaped since it was made.", "Cut it before you turn it.");
        return new(shape, kept.Level, new XYZ(shift[0], shift[1], shift[2]) / Foot, kept.Part);
    }

    public Element Remake(Workpiece part) => Write(part, new Shaping(part, origin).Blank);

    public Element With(Cut cut, IEnumerable<(double X, double Y)> places)
    {
        var part = Seating.With(Part, cut, places);
        return Write(part, () => new Shaping(part, origin).Without(SolidsOf(shape).Single(), part.Cuts[part.Cuts.Length - 1]));
    }

    private static Kept? Read(DirectShape shape)
    {
        if (!IsPart(shape)) return null;
        try
        {
            using var reader = Wire.ReaderOf(shape.ApplicationDataId ?? "", Wire.MaxDepth);
            return JsonSerializer.Create().Deserialize<Kept>(reader) is { Format: Format, Part.Profile: not null } kept ? kept : null;
        }
        catch (JsonException)
        {
            return null;
        }
    }

    private static double[] BoundsOf(DirectShape shape, XYZ origin)
    {
        var box = shape.get_BoundingBox(null);
        return [.. new[] { box.Min - origin, box.Max - origin }.SelectMany(at => new[] { at.X, at.Y, at.Z }).Select(feet => feet * Foot)];
    }

    private DirectShape Write(Workpiece part, Func<Solid> make)
    {
        try
        {
            var solid = make();
#if !STAND_IN
            if (SolidUtils.SplitVolumes(solid).Count != 1) throw Blanks.Impossible("The cuts leave the part in several pieces.");
#endif
            shape.SetShape([solid]);
        }
        catch (Autodesk.Revit.Exceptions.ApplicationException error)
        {
            throw new ToolException($"Revit could not make this shape: {error.Message}", "Move apart the edges that nearly meet.");
        }

        shape.Document.Regenerate();
        shape.ApplicationDataId = Wire.Write(new Kept(Format, level, BoundsOf(shape, origin), part));
        return shape;
    }

    /// <summary>The bounds are from the part's origin, so they tell where that is after a move.</summary>
    private sealed record Kept(int Format, string Level, double[] Bounds, Workpiece Part);
}
