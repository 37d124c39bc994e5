using Autodesk.Revit.DB;
using Lintel.Scripting;

namespace Lintel.ToolLibrary;

/// <summary>Finds room on one sheet. Lengths are feet on paper.</summary>
public sealed class SheetLayout
{
    private const double Gap = 10 / 304.8;
    private const double Rounding = 1e-6;

    /// <summary>The API does not say where a title block's strip is. Most have it at the right, and no wider than this share.</summary>
    private const double UsualStrip = 0.15;

    private readonly ViewSheet sheet;
    private readonly Patch frame;
    private readonly List<Patch> used;

    public SheetLayout(ViewSheet sheet, BoundingBoxXYZ paper, double margin, double? strip)
    {
        this.sheet = sheet;
        var right = paper.Max.X - (strip ?? (paper.Max.X - paper.Min.X) * UsualStrip);
        frame = new(paper.Min.X + margin, paper.Min.Y + margin, right - margin, paper.Max.Y - margin);
        used =
        [
            .. new FilteredElementCollector(sheet.Document).OwnedByView(sheet.Id)
                .Where(element =>
                    Elements.CategoryIdOf(element) is "OST_Viewports" or "OST_ScheduleGraphics" or "OST_TextNotes" or "OST_RasterImages")
                .Select(PatchOf).OfType<Patch>(),
        ];
    }

    /// <summary>Centres the only view of a sheet, and gives any other the highest free place, from the left.</summary>
    /// <returns>What was placed, or else why nothing was.</returns>
    public (Placement? Placed, string? Reason) Place(View view, bool isAlone)
    {
        // Only Revit knows how large a view is with its annotation and title, and only once it is on the sheet.
        using var attempt = new SubTransaction(sheet.Document);
        attempt.Start();
        var placed = Placement.Create(sheet, view, new XYZ(frame.Left, frame.Top, 0));
        sheet.Document.Regenerate();
        var size = placed is null ? null : PatchOf(placed.Element);
        if (placed is null || size is null || Spots(size, isAlone).FirstOrDefault(IsFree) is not { } spot)
        {
            attempt.RollBack();
            return (null, size is null ? "Revit will not put it on a sheet" : frame.Holds(size.At(frame.Left, frame.Top))
                ? "No room is left on its sheet"
                : "Larger than the frame of its sheet");
        }

        placed.MoveTo(placed.Position + new XYZ(spot.Left - size.Left, spot.Top - size.Top, 0));
        attempt.Commit();
        used.Add(spot);
        return (placed, null);
    }

    /// <summary>At the largest usual scale below its own that fits. If none does, the view keeps its scale.</summary>
    public Placement? PlaceSmaller(View view, bool isAlone)
    {
        if (!ViewDisplay.HasScale(view)) return null;
        var own = view.Scale;
        int[] usual = own % 12 == 0 ? [24, 48, 96, 192, 384, 600, 1200, 2400] : [10, 20, 50, 100, 200, 500, 1000, 2000, 5000];
        foreach (var scale in usual.Where(scale => scale > own))
        {
            if (!ViewDisplay.SetScale(view, scale)) return null;
            if (Place(view, isAlone).Placed is { } placed) return placed;
        }

        ViewDisplay.SetScale(view, own);
        return null;
    }

    private IEnumerable<Patch> Spots(Patch size, bool isAlone) => isAlone && used.Count == 0
        ? [size.At((frame.Left + frame.Right - size.Width) / 2, (frame.Bottom + frame.Top + size.Height) / 2)]
        : from top in used.Select(other => other.Bottom - Gap).Append(frame.Top).OrderByDescending(y => y)
          from left in used.Select(other => other.Right + Gap).Append(frame.Left).OrderBy(x => x)
          select size.At(left, top);

    private bool IsFree(Patch spot) => frame.Holds(spot) && !used.Exists(spot.Crowds);

    private Patch? PatchOf(Element element)
    {
        if (element is not Viewport viewport)
        {
            return element.get_BoundingBox(sheet) is { } box ? new(box.Min.X, box.Min.Y, box.Max.X, box.Max.Y) : null;
        }

        // A viewport with no title has an empty outline for it.
        var corners = new[] { viewport.GetBoxOutline(), viewport.GetLabelOutline() }
            .Where(outline => !outline.IsEmpty && outline.MaximumPoint.X > outline.MinimumPoint.X)
            .SelectMany(outline => new[] { outline.MinimumPoint, outline.MaximumPoint }).ToList();
        return corners.Count == 0
            ? null
            : new(corners.Min(at => at.X), corners.Min(at => at.Y), corners.Max(at => at.X), corners.Max(at => at.Y));
    }

    private sealed record Patch(double Left, double Bottom, double Right, double Top)
    {
        public double Width => Right - Left;

        public double Height => Top - Bottom;

        public Patch At(double left, double top) => new(left, top - Height, left + Width, top);

        public bool Holds(Patch other) =>
            other.Left > Left - Rounding && other.Right < Right + Rounding && other.Bottom > Bottom - Rounding
                && other.Top < Top + Rounding;

        public bool Crowds(Patch other) =>
            Math.Max(Math.Max(Left - other.Right, other.Left - Right), Math.Max(Bottom - other.Top, other.Bottom - Top)) < Gap - Rounding;
    }
}
