using System.Globalization;
using Autodesk.Revit.DB;
using Lintel.Host.Rpc;
using Lintel.Host.Running;
using Lintel.Host.Tools;

namespace Lintel.Host.Builds;

/// <summary>Makes the record of an apply.</summary>
internal static class Remembering
{
    private const int MostElements = 20_000;

    /// <summary>A sequence, a part, or several steps.</summary>
    public static bool MayBuild(RunRequest run, ToolStore tools) =>
        run.Steps.Select(step => tools.Find(step.Tool, step.Hash)).Where(tool => tool.Effect >= Effect.Write).ToList() is var writing
        && (writing.Count > 1 || writing.Any(tool => tool.HasSteps || tool.Set == "parts"));

    /// <summary>Call it while the model is as the run left it. Null if there is nothing to reopen.</summary>
    public static Build? Of(Document document, string label, BuildRequest request, Builder builder, Update? update)
    {
        var products = builder.Steps.SelectMany(step => step.Products()).Where(id => document.GetElement(id) is not null).ToList();
        if (!builder.IsWhole || products.Count == 0 || (update is null && builder.Steps.Sum(step => step.Made.Length) > MostElements))
            return null;
        var stamps = products.ToDictionary(id => id, id => Stamps.Of(document, id)!);
        var now = DateTime.UtcNow;
        var (version, time) = (now.Ticks.ToString("D19", CultureInfo.InvariantCulture), now.ToString("o", CultureInfo.InvariantCulture));
        if (update is null)
            return new(Hashes.NewName(), version, null, time, label, request, builder.Steps, stamps, new([.. products], [], []));

        var (old, before) = (update.Old, update.Before);
        var signs = SignsOf(document, update, products);
        // What was edited or deleted by hand still is, for the next update to tell of.
        foreach (var id in builder.Steps.SelectMany(step => step.Products()).Where(old.Stamps.ContainsKey))
        {
            if (before[id] != old.Stamps[id]) stamps[id] = old.Stamps[id];
        }

        return new(old.Id, version, old.Version, time, old.Label, request, builder.Steps, stamps, signs);
    }

    private static Signs SignsOf(Document document, Update update, List<string> products)
    {
        var (old, before) = (update.Old, update.Before);
        string[] removed = [.. old.Stamps.Keys.Where(id => before[id] is not null && document.GetElement(id) is null)];
        string[] added = [.. products.Where(id => !old.Stamps.ContainsKey(id))];
        if (added.Length > 0) return new(added, removed, []);

        var newest = old.Signs.Present.Intersect(products).ToList();
        var edits = before.Select(each => new Edit(each.Key, each.Value, Stamps.Of(document, each.Key)))
            .Where(edit => edit.After is not null && edit.After != edit.Before);
        return new([.. newest.Count > 0 ? newest : products], [.. old.Signs.Absent, .. removed], [.. edits]);
    }
}
