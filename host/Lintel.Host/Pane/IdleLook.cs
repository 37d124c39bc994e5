namespace Lintel.Host.Pane;

/// <summary>
/// Puts off a look at Revit until it is idle. Revit allows no transaction while it tells of a selection or an edit, so the model
/// may pass for read-only if it is looked at then. Used only on Revit's thread.
/// </summary>
/// <param name="mustPoll">True while a change might come with no word of it.</param>
internal sealed class IdleLook(Action look, Func<bool> mustPoll)
{
    /// <summary>Revit goes idle at every move of the mouse.</summary>
    private static readonly TimeSpan BetweenPolls = TimeSpan.FromMilliseconds(200);

    private DateTime lastLook;
    private bool isDue;

    public Func<DateTime> Now { get; init; } = () => DateTime.UtcNow;

    public void Ask() => isDue = true;

    public void Idle()
    {
        // Duration, since the clock may be put back.
        if (!isDue && !(mustPoll() && (Now() - lastLook).Duration() >= BetweenPolls)) return;
        (isDue, lastLook) = (false, Now());
        look();
    }
}
