namespace Lintel.ToolLibrary;

// A part's description, in mm from the middle of its underside. It is kept on the element and written to the wire as it stands.
// web/src/bridge/solid.ts describes it, and web/src/solids has the same rules, to refuse a request before it is placed.

/// <param name="Kind">A plate is a rectangle.</param>
/// <param name="Outline">Anticlockwise corners, each x, y and the bulge of the edge that follows. Null for a round part.</param>
/// <param name="Profile">Anticlockwise radii and heights. The part is what this sweeps out, within its outline.</param>
/// <param name="Cuts">In the order in which they were made.</param>
internal sealed record Workpiece(string Kind, double[][]? Outline, double[][] Profile, Cut[] Cuts)
{
    public const string Plate = "plate";
    public const string Prism = "prism";
    public const string Round = "round";

    public double Height() => Profile.Max(point => point[1]);

    /// <summary>Half its extent along x, for 0, or y.</summary>
    public double Half(int axis) => Outline?.Max(point => Math.Abs(point[axis])) ?? Profile.Max(point => point[0]);

    public string Size() => Outline is null ? $"Ø{Flat.Text(2 * Half(0))}" : $"{Flat.Text(2 * Half(0))} × {Flat.Text(2 * Half(1))}";
}

/// <summary>A rectangle with rounded corners, cut down from the top at each of its places. So a circle or a slot is one too.</summary>
internal sealed record Cut(string Kind, double Length, double Width, double Radius, double? Depth)
{
    public const string Hole = "hole";

    /// <summary>Each centre's x and y, and the height of the face that it is cut from.</summary>
    public double[][] At { get; init; } = [];

    /// <summary>Its diameter and depth.</summary>
    public double[]? Counterbore { get; init; }

    /// <summary>Its diameter. The angle is 90°.</summary>
    public double? Countersink { get; init; }

    public string? Thread { get; init; }

    public static Cut Circle(string kind, double diameter, double? depth) => new(kind, diameter, diameter, diameter / 2, depth);

    public Cut Placed(double x, double y, double top = 0) => this with { At = [[Flat.Tidy(x), Flat.Tidy(y), top]] };

    public IEnumerable<Cut> Each() => At.Select(at => this with { At = [at] });

    /// <summary>Whether it comes out at a side.</summary>
    public bool IsOpen() => Kind is "notch" or "groove";

    // What follows is of a cut with one place.
    public double X() => At[0][0];

    public double Y() => At[0][1];

    public bool IsRound() => Length == Width && Length == 2 * Radius;

    public bool IsOnAxis() => IsRound() && X() == 0 && Y() == 0;

    /// <summary>Its counterbore or countersink, or else itself.</summary>
    public Cut Mouth() =>
        Counterbore is { } bore ? Circle("counterbore", bore[0], bore[1]) with { At = At }
        : Countersink is { } sink ? Circle("countersink", sink, (sink - Length) / 2) with { At = At }
        : this;

    /// <summary>Negative inside it.</summary>
    public double DistanceTo(double x, double y)
    {
        var (east, north) = (Math.Abs(x - X()) - Length / 2 + Radius, Math.Abs(y - Y()) - Width / 2 + Radius);
        return Flat.Hypot(Math.Max(east, 0), Math.Max(north, 0)) + Math.Min(Math.Max(east, north), 0) - Radius;
    }

    /// <summary>Negative where they overlap.</summary>
    public double GapTo(Cut other) =>
        (this with { Length = Length + other.Length, Width = Width + other.Width, Radius = Radius + other.Radius })
        .DistanceTo(other.X(), other.Y());

    /// <summary>How far it stays inside the other.</summary>
    public double MarginIn(Cut other) => -Radius - other.DistanceTo(
        other.X() + Math.Abs(X() - other.X()) + Length / 2 - Radius, other.Y() + Math.Abs(Y() - other.Y()) + Width / 2 - Radius);

    public string Place() => $"({Flat.Text(X())}, {Flat.Text(Y())})";

    public string Label() => $"{(IsRound() ? $"Ø{Flat.Text(Length)}" : $"{Flat.Text(Length)} × {Flat.Text(Width)}")} {Kind} at {Place()}";
}
