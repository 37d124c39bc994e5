#nullable disable
using System.Collections;

namespace Autodesk.Revit.DB;

public partial class Element
{
    /// <summary>One solid, or none where the building does not tell the shape. Null for what is no part of the building.</summary>
    public GeometryElement get_Geometry(Options options)
    {
        Refusal.NotNull(options);
        if (Item.Kind.IsType || ViewSpecific || Category?.CategoryType != CategoryType.Model) return null;
        if (State.Detail<Construction>() is { } built) return new([new Solid(built)]);
        return new(Bodies.Of(Item.Model.Circumstances.Readable(Item)) is { Count: > 0 } pieces ? [new Solid(pieces)] : []);
    }
}

public partial class Options : APIObject
{
    public ViewDetailLevel DetailLevel { get; set; } = ViewDetailLevel.Medium;
}

public partial class GeometryElement : GeometryObject, IEnumerable<GeometryObject>
{
    private readonly List<GeometryObject> parts;

    internal GeometryElement(List<GeometryObject> parts) => this.parts = parts;

    public IEnumerator<GeometryObject> GetEnumerator() => parts.GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}

/// <summary>The stand-in gives a family's solid directly, as Revit does for one that is cut. Code must be ready for both.</summary>
public partial class GeometryInstance : GeometryObject
{
    private readonly GeometryElement placed;

    internal GeometryInstance(GeometryElement placed) => this.placed = placed;

    public GeometryElement GetInstanceGeometry() => placed;
}

public partial class Solid : GeometryObject
{
    private readonly List<Convex> pieces;

    internal Solid(List<Convex> pieces) => this.pieces = pieces;

    internal Solid(Construction construction) => Construction = construction;

    public double Volume => Pieces.Sum(piece => piece.Volume);

    /// <summary>No two of them overlap.</summary>
    internal List<Convex> Pieces => pieces ?? throw Refusal.Lacks("measure a solid that was extruded or revolved");

    /// <summary>Null for the solid of one of the building's elements.</summary>
    internal Construction Construction { get; }

    public XYZ ComputeCentroid() => Pieces.Count > 0
        ? Pieces.Aggregate(XYZ.Zero, (sum, piece) => sum + piece.Moment) / Volume
        : throw Refusal.Operation("An empty solid has no centroid.");
}

public static partial class SolidUtils
{
    public static Solid CreateTransformed(Solid solid, Transform transform)
    {
        var mirrors = Refusal.NotNull(transform).BasisX.CrossProduct(transform.BasisY).DotProduct(transform.BasisZ) < 0;
        return new([.. Refusal.NotNull(solid).Pieces.Select(piece => piece.Map(transform.OfPoint, mirrors))]);
    }
}

public enum BooleanOperationsType
{
    Union = 0,
    Difference = 1,
    Intersect = 2,
}

public partial class BooleanOperationsUtils
{
    private BooleanOperationsUtils() { }

    public static Solid ExecuteBooleanOperation(Solid solid0, Solid solid1, BooleanOperationsType booleanType)
    {
        if (!Enum.IsDefined(booleanType)) throw Refusal.OutOfRange("There is no such operation.", nameof(booleanType));
        if ((Refusal.NotNull(solid0).Construction, Refusal.NotNull(solid1).Construction) is ({ } built, { } other))
        {
            return new(built.With(booleanType, other));
        }

        var (first, second) = (solid0.Pieces, solid1.Pieces);
        return new(booleanType switch
        {
            BooleanOperationsType.Intersect => [.. first.SelectMany(piece => second.Select(piece.Intersect)).OfType<Convex>()],
            BooleanOperationsType.Difference => Difference(),
            _ => [.. Difference(), .. second],
        });

        List<Convex> Difference() => second.Aggregate(first, (rest, cut) => [.. rest.SelectMany(piece => piece.Without(cut))]);
    }
}
