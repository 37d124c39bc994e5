namespace Lintel.Host.Pane;

/// <summary>Carries messages between one browser and the host. It knows nothing of WebView2, so the page could live elsewhere.</summary>
/// <param name="answer">The host's reply to a message. It never throws.</param>
/// <param name="onBrowserThread">Queues work, in order, for the thread that the browser belongs to.</param>
/// <param name="send">Gives the page a message.</param>
internal sealed class PaneBridge(
    Func<string, Task<string?>> answer, Action<Action> onBrowserThread, Action<string> send, Action<string> log)
{
    private Task started = Task.CompletedTask;
    private volatile int page;

    /// <summary>A new page counts its requests from the start again, so it must not get replies that were meant for the old one.</summary>
    public void ForgetPage() => page++;

    /// <summary>On the browser's thread, which is Revit's. It only queues: requests start elsewhere, in the order that they came.</summary>
    public void Receive(string? sender, string message)
    {
        if (!PaneOrigin.Owns(sender))
        {
            log($"A message from {sender} was ignored.");
            return;
        }

        var asker = page;
        started = started.ContinueWith(before => { _ = Reply(message, asker); }, TaskScheduler.Default);
    }

    /// <summary>On any thread.</summary>
    public void Notify(string message) => Deliver(message, page);

    private async Task Reply(string message, int asker)
    {
        if (await answer(message).ConfigureAwait(false) is { } reply) Deliver(reply, asker);
    }

    private void Deliver(string message, int addressee) => onBrowserThread(() =>
    {
        if (addressee == page) send(message);
    });
}
