using System.Text.RegularExpressions;
using Lintel.Host.Data;
using Lintel.Host.Rpc;
using Lintel.Host.Tools;
using Newtonsoft.Json;

namespace Lintel.Host.Ribbon;

/// <summary>ribbon.json, which every running Revit shares. What cannot be read is never written over. Safe on any thread.</summary>
internal sealed class RibbonFile(DataFolder data)
{
    private const int Format = 1;

    private static readonly Regex HashPattern = new(@"^[0-9a-f]{64}\z");
    private static readonly Regex IconPattern = new(@"^[a-z][a-z0-9-]{0,39}\z");

    private readonly string path = Path.Combine(data.Root, DataFolder.Ribbon);
    private readonly string lockPath = Path.Combine(data.Root, ".ribbon.lock");

    public static string HashIn(Input hash) => hash.Text(HashPattern, "a SHA-256 hash");

    public static string? IconIn(Input icon) => icon.Optional?.Text(IconPattern, "an icon's name, such as door");

    public RibbonSlots Read()
    {
        if (!File.Exists(lockPath) && !File.Exists(path)) return new RibbonSlots([]);
        // Windows cannot replace a file that is being read, and it is missing for a moment while it is replaced.
        using (FileTurn.Take(lockPath)) return Parse();
    }

    /// <summary>It starts from what is on disk, so that another Revit's pins are not lost.</summary>
    public RibbonSlots Change(Func<RibbonSlots, RibbonSlots> change)
    {
        using var turn = FileTurn.Take(lockPath);
        var before = Parse();
        var after = change(before);
        if (!after.Pins.SequenceEqual(before.Pins)) DataFolder.WriteWhole(path, Wire.Write(new { Format, after.Pins }) + "\n");
        return after;
    }

    /// <summary>Calls back on any thread when the file may have changed, until the result is disposed.</summary>
    public IDisposable Watch(Action changed)
    {
        var watcher = new FileSystemWatcher(Directory.CreateDirectory(data.Root).FullName, DataFolder.Ribbon);
        watcher.Changed += (_, _) => changed();
        watcher.Created += (_, _) => changed();
        watcher.Deleted += (_, _) => changed();
        watcher.Renamed += (_, _) => changed();
        watcher.EnableRaisingEvents = true;
        return watcher;
    }

    private static StoredPin PinIn(Input pin) => new(
        pin.Only("id", "slot", "tool", "hash", "icon")["id"].Text(100),
        pin["slot"].Whole(0, RibbonSlots.Count - 1),
        ToolFile.NameIn(pin["tool"]),
        HashIn(pin["hash"]),
        IconIn(pin["icon"]));

    private RibbonSlots Parse()
    {
        try
        {
            if (data.Read(DataFolder.Ribbon) is not { } text) return new RibbonSlots([]);
            var file = new Input(Wire.Parse(text), "", Codes.InvalidRibbon);
            if (file["format"].Whole(1) > Format)
                throw new InvalidDataException($"{path} was written by a newer Lintel, and is left as it is.");
            List<StoredPin> pins = [.. file.Only("format", "pins")["pins"].Items(0, RibbonSlots.Count).Select(PinIn)];
            return Repeats(pin => pin.Id) || Repeats(pin => pin.Slot) || Repeats(pin => pin.Tool)
                ? throw file["pins"].Fault("has two with one id, slot or tool.")
                : new RibbonSlots(pins);

            bool Repeats(Func<StoredPin, object> key) => pins.Select(key).Distinct().Count() < pins.Count;
        }
        catch (InvalidDataException newer)
        {
            throw new ProblemException(Codes.InvalidRibbon, newer.Message, "Upgrade Lintel.");
        }
        catch (Exception error) when (error is JsonException or ProblemException)
        {
            throw new ProblemException(
                Codes.InvalidRibbon,
                $"{path} cannot be read, and is left as it is. {error.Message}",
                "Correct the file, or delete it and pin your tools again.");
        }
    }
}
