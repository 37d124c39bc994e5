using Lintel.Host.Rpc;

namespace Lintel.Host.Ribbon;

/// <summary>The user's approval of one version of a tool, as ribbon.json holds it.</summary>
internal sealed record StoredPin(string Id, int Slot, string Tool, string Hash, string? Icon);

/// <summary>
/// Who has which button. Revit can neither remove a button nor say which one ran a command, so the add-in has a fixed pool of
/// them, each with a command of its own. A pin never moves, since a keyboard shortcut belongs to the button.
/// </summary>
internal sealed class RibbonSlots(IEnumerable<StoredPin> pins)
{
    public const int Count = 40;

    /// <summary>In the order of their slots.</summary>
    public IReadOnlyList<StoredPin> Pins { get; } = [.. pins.OrderBy(pin => pin.Slot)];

    /// <summary>A tool that is pinned already keeps its button, and a new one takes the first that is free.</summary>
    public RibbonSlots With(string tool, string hash, string? icon)
    {
        var pin = Pins.FirstOrDefault(each => each.Tool == tool) is { } earlier
            ? earlier with { Hash = hash, Icon = icon ?? earlier.Icon }
            : new StoredPin(Hashes.NewName(), FirstFree(), tool, hash, icon);
        return new RibbonSlots(Without(pin.Id).Pins.Append(pin));
    }

    public RibbonSlots Without(string id) => new(Pins.Where(pin => pin.Id != id));

    private int FirstFree() => Pins.Count < Count
        ? Enumerable.Range(0, Count).First(slot => Pins.All(pin => pin.Slot != slot))
        : throw new ProblemException(Codes.RibbonFull, $"All {Count} of the ribbon's buttons are in use.", "Unpin a tool first.");
}
