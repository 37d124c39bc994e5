using static Autodesk.Revit.DB.BooleanOperationsType;

namespace Lintel.StandIn;

/// <summary>A corner of a loop.</summary>
internal readonly record struct Vertex(double X, double Y, double Bulge)
{
    /// <summary>The tangent of a quarter of the angle through which the edge to the next corner turns, anticlockwise.</summary>
    public double Bulge { get; } = Bulge;
}

/// <summary>Loops in plan about a base, extruded up from it. With no height they are radii and heights, revolved about it.</summary>
internal sealed record Piece(BooleanOperationsType Operation, XYZ Base, double? Height, Vertex[][] Loops)
{
    private const int SidesOfACircle = 24;

    public Heights Heights => Height is { } height
        ? new(Base.Z, Base.Z + height)
        : new(Base.Z + Loops[0].Min(vertex => vertex.Y), Base.Z + Loops[0].Max(vertex => vertex.Y));

    public List<XYZ[]> InPlan()
    {
        var radii = new[] { Loops[0].Max(vertex => vertex.X), Loops[0].Min(vertex => vertex.X) }.Where(radius => radius > Plan.Vertex);
        var loops = Height is null ? radii.Select(radius => new Vertex[] { new(radius, 0, 1), new(-radius, 0, 1) }) : Loops;
        return [.. loops.Select(loop => loop.SelectMany((from, at) => Along(from, loop[(at + 1) % loop.Length])).ToArray())];
    }

    public Piece Moved(Motion motion)
    {
        var turn = motion with { Shift = XYZ.Zero };
        var loops = Height is null ? Loops : [.. Loops.Select(loop => loop.Select(Turned).ToArray())];
        return this with { Base = motion.Of(Base), Loops = loops };

        Vertex Turned(Vertex vertex) => turn.Of(new XYZ(vertex.X, vertex.Y, 0)) is var to ? new(to.X, to.Y, vertex.Bulge) : default;
    }

    private IEnumerable<XYZ> Along(Vertex from, Vertex to)
    {
        var (start, chord) = (new XYZ(Base.X + from.X, Base.Y + from.Y, 0), new XYZ(to.X - from.X, to.Y - from.Y, 0));
        if (from.Bulge == 0) return [start];
        var centre = start + chord / 2 + XYZ.BasisZ.CrossProduct(chord) * ((1 / from.Bulge - from.Bulge) / 4);
        var angle = 4 * Math.Atan(from.Bulge);
        var sides = Math.Max(1, (int)Math.Round(Math.Abs(angle) / Math.Tau * SidesOfACircle));
        return Enumerable.Range(0, sides).Select(side => Motion.About(centre, angle * side / sides).Of(start));
    }
}

/// <summary>How a script made a solid, piece by piece. The stand-in never works it out, and so knows no volume.</summary>
internal sealed record Construction(Piece[] Pieces)
{
    public Construction With(BooleanOperationsType operation, Construction other) => other.Pieces is [var piece]
        ? new([.. Pieces, piece with { Operation = operation }])
        : throw Refusal.Lacks("take the result of one Boolean operation as the second solid of another");

    public Construction Moved(Motion motion) => new([.. Pieces.Select(piece => piece.Moved(motion))]);

    /// <summary>Cuts are taken to leave the top and the bottom where they were.</summary>
    public Heights Heights() => Pieces.Aggregate(Pieces[0].Heights, (all, piece) => piece.Operation switch
    {
        Union => new(Math.Min(all.Bottom, piece.Heights.Bottom), Math.Max(all.Top, piece.Heights.Top)),
        Intersect => new(Math.Max(all.Bottom, piece.Heights.Bottom), Math.Min(all.Top, piece.Heights.Top)),
        _ => all,
    });

    /// <summary>As seen from below: what was added, less the cuts that come out there.</summary>
    public StandInOutline Outline()
    {
        var loops = Pieces.Where(piece => piece.Operation == Union).SelectMany(piece => piece.InPlan()).ToList();
        var bottom = Heights().Bottom;
        var through = Pieces.Where(piece => piece.Operation == Difference && piece.Heights.Bottom < bottom + Plan.Vertex);
        foreach (var cut in through.SelectMany(piece => piece.InPlan()))
        {
            if (Array.TrueForAll(cut, point => Plan.Encloses(loops[0], point))) loops.Add(cut);
            else loops[0] = Notched(loops[0], cut);
        }

        return new(loops, []);
    }

    /// <summary>The outline as it was, unless the cut crosses it just twice.</summary>
    private static XYZ[] Notched(XYZ[] outline, XYZ[] cut)
    {
        if (Plan.SignedArea(outline) * Plan.SignedArea(cut) > 0) cut = [.. Enumerable.Reverse(cut)];
        var (kept, taken) = (Stretch(outline, cut, inside: false), Stretch(cut, outline, inside: true));
        return kept is null || taken is null ? outline : [.. kept, .. taken];
    }

    /// <summary>The one run of a loop that is inside or outside another, from the crossing at which it starts.</summary>
    private static XYZ[]? Stretch(XYZ[] loop, XYZ[] other, bool inside)
    {
        var points = Plan.Edges(loop).SelectMany(edge => Plan.Edges(other).Where(edge.Crosses)
            .Select(side => side.Across(edge.Start) / (side.Across(edge.Start) - side.Across(edge.End))).Prepend(0).Order()
            .Select(share => edge.Start + (edge.End - edge.Start) * share)).ToArray();
        var isWanted = Plan.Edges(points).Select(edge => Plan.Encloses(other, (edge.Start + edge.End) / 2) == inside).ToArray();
        var starts = Enumerable.Range(0, points.Length).Where(at => isWanted[at] && !isWanted[(at + points.Length - 1) % points.Length]);
        return starts.ToList() is [var first]
            ? [.. Enumerable.Range(first, isWanted.Count(wanted => wanted)).Select(at => points[at % points.Length])]
            : null;
    }
}
