using Lintel.Host.Rpc;
using Lintel.Host.Tools;

namespace Lintel.Host.Policy;

/// <summary>Follows the policy's files. Every question reads them again, so no rule waits for a notice. Safe on any thread.</summary>
internal sealed class OfficePolicy : IDisposable
{
    private static readonly TimeSpan BetweenLooks = TimeSpan.FromSeconds(2);
    private static readonly TimeSpan WhileSaved = TimeSpan.FromMilliseconds(100);

    private readonly object turn = new();
    private readonly IReadOnlyList<PolicyFile> files;
    private readonly Action<string> log;
    private readonly ToolMakeup makeup;
    private readonly TrustedFolders trusted;
    private readonly Timer looks;
    private Reading[] last;

    public OfficePolicy(IReadOnlyList<PolicyFile> files, ToolStore tools, Action<string> log)
    {
        (this.files, this.log) = (files, log);
        (makeup, trusted) = (new(tools), new(Announce));
        last = [.. files.Select(file => Read(file, null))];
        looks = new Timer(_ => Now(), null, BetweenLooks, BetweenLooks);
    }

    /// <summary>Raised on a thread of the pool, when the rules or a trusted folder's tools are others.</summary>
    public event Action? Changed;

    /// <summary>Those that exist, or should.</summary>
    public IReadOnlyList<string> Files => [.. files.Where((_, at) => last[at] is not (null, null, null)).Select(file => file.Path)];

    public Problem? McpRefusal => Now().McpRefusal;

    /// <summary>Never throws.</summary>
    public Rules Now()
    {
        lock (turn)
        {
            Reading[] now = [.. files.Select((file, at) => Settled(file, last[at]))];
            var fault = now.Select(reading => reading.Fault).FirstOrDefault(each => each is not null);
            if (!now.SequenceEqual(last))
            {
                last = now;
                log(fault?.Message ?? "The office rules have changed.");
                Announce();
            }

            return new([.. now.Select(reading => reading.Terms).OfType<Terms>()], fault, makeup, trusted);
        }
    }

    public void Dispose() => looks.Dispose();

    /// <summary>An editor empties or locks a file for a moment while it saves.</summary>
    private Reading Settled(PolicyFile file, Reading before)
    {
        var now = Read(file, before);
        if (now.Fault is null || before.Fault is not null) return now;
        Thread.Sleep(WhileSaved);
        return Read(file, before);
    }

    private Reading Read(PolicyFile file, Reading? before)
    {
        try
        {
            return file.Text() is not { } text ? new(null, null, null)
                : text == before?.Text ? before
                : new(text, new Terms(PolicyFile.Parse(text), file.IsMember, makeup.Sets), null);
        }
        catch (Exception error)
        {
            // Whatever went wrong, the answer must be no.
            var cause = error is UnauthorizedAccessException ? "You have no permission to read it." : error.Message;
            return new(null, null, new(
                Codes.PolicyUnreadable,
                $"Lintel runs nothing until the office rules in {file.Path} can be read. {cause}",
                "Ask whoever manages Lintel to correct the file.")
            {
                Chinese = $"在能够读取 {file.Path} 中的公司规则之前，Lintel 不运行任何工具。\n请把此原因转告 Lintel 管理员：{cause}",
            });
        }
    }

    private void Announce() => Task.Run(() =>
    {
        try
        {
            Changed?.Invoke();
        }
        catch (Exception error)
        {
            log($"A change of the office rules could not be announced: {error}");
        }
    });

    private sealed record Reading(string? Text, Terms? Terms, Problem? Fault);
}
