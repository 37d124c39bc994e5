using System.Globalization;

namespace Lintel.ToolLibrary;

/// <summary>Sums on a part's outlines, in mm.</summary>
internal static class Flat
{
    /// <summary>Just over Revit's short-curve tolerance, which bounds every edge and so every wall.</summary>
    public const double Least = 0.8;

    public const double Rounding = 1e-5;

    private const int SidesOfAnArc = 32;

    public static double Hypot(double x, double y) => Math.Sqrt(x * x + y * y);

    public static double Tidy(double length) => Math.Round(length, 6) + 0.0;

    public static string Text(double length) =>
        (Math.Floor(length * 100 + 0.501) / 100 + 0.0).ToString("0.##", CultureInfo.InvariantCulture);

    public static bool IsThin(double length) => length < Least - Rounding;

    public static IEnumerable<(double[] From, double[] To)> Edges(double[][] loop) =>
        loop.Select((from, at) => (from, loop[(at + 1) % loop.Length]));

    public static double Distance(double[] from, double[] to) => Hypot(to[0] - from[0], to[1] - from[1]);

    /// <summary>Positive if the point is to the left.</summary>
    public static double Side(double[] from, double[] to, double[] point) =>
        (to[0] - from[0]) * (point[1] - from[1]) - (to[1] - from[1]) * (point[0] - from[0]);

    public static double[][] WithoutRepeats(double[][] loop) =>
        [.. Edges(loop).Where(edge => Distance(edge.From, edge.To) > Rounding).Select(edge => edge.From)];

    /// <summary>Without the corners at which it goes straight on.</summary>
    public static double[][] Simplified(double[][] loop)
    {
        var all = WithoutRepeats(loop);
        return [.. all.Where((point, at) => !IsBetween(all[(at + all.Length - 1) % all.Length], all[(at + 1) % all.Length], point))];
    }

    public static bool TouchesItself(double[][] loop)
    {
        var edges = Edges(loop).ToList();
        return edges.Exists(edge => edges.Count(other => IsBetween(other.From, other.To, edge.From)) > 2
            || edges.Exists(other => Parts(edge, other) && Parts(other, edge)));

        static bool Parts((double[] From, double[] To) one, (double[] From, double[] To) other) =>
            Side(one.From, one.To, other.From) * Side(one.From, one.To, other.To) < -Rounding;
    }

    /// <summary>Where a loop crosses the line at this first coordinate, highest first.</summary>
    public static double[] Crossings(double[][] loop, double x) =>
    [
        .. Edges(loop).Where(edge => edge.From[0] <= x != edge.To[0] <= x)
            .Select(edge => Tidy(edge.From[1] + (edge.To[1] - edge.From[1]) * (x - edge.From[0]) / (edge.To[0] - edge.From[0])))
            .OrderByDescending(y => y),
    ];

    /// <summary>A rectangle about the origin. Each corner, known by its signs, is rounded or cut off by a size that may be 0.</summary>
    public static double[][] Rectangle(double length, double width, Func<int, int, double> sizeAt, bool isRounded) => WithoutRepeats(
    [
        .. new[] { (X: 1, Y: -1), (X: 1, Y: 1), (X: -1, Y: 1), (X: -1, Y: -1) }.SelectMany(sign =>
        {
            var size = sizeAt(sign.X, sign.Y);
            double[] alongX = [Tidy(sign.X * (length / 2 - size)), sign.Y * width / 2, 0];
            double[] alongY = [sign.X * length / 2, Tidy(sign.Y * (width / 2 - size)), 0];
            var ends = sign.X == sign.Y ? new[] { alongY, alongX } : [alongX, alongY];
            ends[0][2] = isRounded ? Math.Sqrt(2) - 1 : 0;
            return ends;
        }),
    ]);

    /// <summary>The point at this share of the way along an edge.</summary>
    public static double[] Along(double[] from, double[] to, double share)
    {
        var half = from.Length > 2 ? 2 * Math.Atan(from[2]) : 0;
        var (scale, turn) = (half == 0 ? share : Math.Sin(half * share) / Math.Sin(half), half * (share - 1));
        var (x, y) = ((to[0] - from[0]) * scale, (to[1] - from[1]) * scale);
        return [from[0] + x * Math.Cos(turn) - y * Math.Sin(turn), from[1] + x * Math.Sin(turn) + y * Math.Cos(turn)];
    }

    public static double[][] Polygon(double[][] outline) =>
    [
        .. Edges(outline).SelectMany(edge => Enumerable.Range(0, edge.From[2] == 0 ? 1 : SidesOfAnArc)
            .Select(side => Along(edge.From, edge.To, (double)side / SidesOfAnArc))),
    ];

    /// <summary>How near a polygon's edges come to a cut, and negative where they pass through it.</summary>
    public static double Clearance(double[][] polygon, Cut cut)
    {
        var least = polygon.Min(point => cut.DistanceTo(point[0], point[1]));
        foreach (var (from, to) in Edges(polygon))
        {
            if (At(0) - Distance(from, to) > least) continue;
            // A cut is convex, so the distance to it has one low point along an edge.
            var (low, high) = (0.0, 1.0);
            while (high - low > 1e-11)
            {
                var third = (high - low) / 3;
                if (At(low + third) < At(high - third)) high -= third;
                else low += third;
            }

            least = Math.Min(least, At(low));

            double At(double share) => cut.DistanceTo(from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share);
        }

        return least;
    }

    private static bool IsBetween(double[] from, double[] to, double[] point) =>
        Distance(from, point) + Distance(point, to) - Distance(from, to) < 1e-9;
}
