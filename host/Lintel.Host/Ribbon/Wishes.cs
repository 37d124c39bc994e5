namespace Lintel.Host.Ribbon;

/// <summary>What the pane should show of a tool.</summary>
internal enum WishKind
{
    Form,
    Preview,
}

internal sealed record Wish(string Tool, string Hash, WishKind As);

/// <summary>Clicks that the pane must finish. They wait here, since its page may not have started yet. Safe on any thread.</summary>
internal sealed class Wishes
{
    private const int MostHeld = 10;

    private readonly List<Wish> waiting = [];
    private int isHistoryWanted;

    public event Action? Added;

    /// <summary>A user who clicks again while the pane starts gets one form, not two.</summary>
    public void Add(Wish wish)
    {
        lock (waiting)
        {
            waiting.RemoveAll(earlier => earlier.Tool == wish.Tool);
            waiting.Add(wish);
            if (waiting.Count > MostHeld) waiting.RemoveAt(0);
        }

        Added?.Invoke();
    }

    /// <summary>For the activity card, which opens History on what MCP clients did.</summary>
    public void AskForHistory()
    {
        isHistoryWanted = 1;
        Added?.Invoke();
    }

    public bool TakeHistory() => Interlocked.Exchange(ref isHistoryWanted, 0) == 1;

    public IReadOnlyList<Wish> Take()
    {
        lock (waiting)
        {
            List<Wish> taken = [.. waiting];
            waiting.Clear();
            return taken;
        }
    }
}
