using Lintel.Host.Data;
using Lintel.Host.Rpc;
using Newtonsoft.Json;

namespace Lintel.Host.Usage;

/// <summary>usage.json, which every running Revit shares.</summary>
internal sealed class UsageFile(string folder, Action<string> log)
{
    private const int Format = 1;

    private readonly string path = Path.Combine(folder, "usage.json");
    private readonly string lockPath = Path.Combine(folder, ".usage.lock");

    /// <summary>It starts from what is on disk, so that another Revit's counts are not lost.</summary>
    /// <remarks>A change that <paramref name="canWait"/> is left out of the file if the disk refuses it.</remarks>
    /// <returns>All the records, by name.</returns>
    public IReadOnlyList<ToolUsage> Change(Action<IDictionary<string, ToolUsage>> change, bool canWait = false)
    {
        using var turn = FileTurn.Take(lockPath);
        var before = Read();
        var byName = new SortedDictionary<string, ToolUsage>(StringComparer.Ordinal);
        foreach (var usage in before) byName[usage.Tool] = usage;
        change(byName);
        List<ToolUsage> after = [.. byName.Values];
        try
        {
            if (!after.SequenceEqual(before)) DataFolder.WriteWhole(path, Wire.Write(new { Format, Tools = after }) + "\n");
        }
        catch (IOException error) when (canWait)
        {
            log($"{path} could not be brought up to date: {error.Message}");
        }

        return after;
    }

    private List<ToolUsage> Read()
    {
        if (!File.Exists(path)) return [];
        try
        {
            var file = new Input(Wire.Parse(File.ReadAllText(path)), "", Codes.FileError);
            if (file["format"].Whole(1) > Format) throw new IOException($"{path} was written by a newer Lintel, and is left as it is.");
            var serializer = JsonSerializer.Create();
            List<ToolUsage> tools = [.. file["tools"].Items().Select(item => item.Members().ToObject<ToolUsage>(serializer)!)];
            return tools.All(usage => usage.IsSound) ? tools : throw new JsonException("A tool's record is not whole.");
        }
        catch (Exception error) when (error is JsonException or ProblemException or OverflowException)
        {
            // Nobody would mend counts by hand, so refusing to go on would end the counting for good.
            var aside = $"{path}.{Hashes.NewName().Substring(0, 8)}.damaged";
            File.Move(path, aside);
            log($"{path} could not be read, and is kept as {aside}: {error.Message}");
            return [];
        }
    }
}
