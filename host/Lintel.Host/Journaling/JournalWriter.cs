using System.Globalization;
using System.Text;
using Lintel.Host.Rpc;

namespace Lintel.Host.Journaling;

/// <summary>How much of the journal is kept, and in what pieces.</summary>
internal sealed record Retention(int Days = 730, long Bytes = 300_000_000, long BytesInFile = 4_000_000);

/// <summary>Appends to a file that is this process's alone, so two Revits need no lock. Safe on any thread.</summary>
internal sealed class JournalWriter(string folder, Retention retention, Action<string> log)
{
    public const string Extension = ".jsonl";

    private const int MostCharactersOwed = 16_000_000;

    private static readonly TimeSpan BetweenTries = TimeSpan.FromSeconds(5);

    private readonly Queue<string> owed = new();
    private (string Path, DateTime Day, long Bytes)? current;
    private bool willTryAgain;

    public void Append(string line)
    {
        lock (owed)
        {
            CatchUp();
            Write(line);
        }
    }

    /// <summary>What has happened cannot be refused. It throws like <see cref="Append"/>, but is written once there is room.</summary>
    public void AppendFact(string line)
    {
        lock (owed)
        {
            while (owed.Sum(each => each.Length) > MostCharactersOwed)
                log($"The journal has lost a line for good: {Problem.Clip(owed.Dequeue())}");
            owed.Enqueue(line);
            CatchUp();
        }
    }

    private void CatchUp()
    {
        try
        {
            for (; owed.Count > 0; owed.Dequeue()) Write(owed.Peek());
        }
        finally
        {
            if (owed.Count > 0 && !willTryAgain) _ = TryAgainLater();
        }
    }

    private async Task TryAgainLater()
    {
        willTryAgain = true;
        await Task.Delay(BetweenTries).ConfigureAwait(false);
        lock (owed)
        {
            willTryAgain = false;
            try
            {
                CatchUp();
            }
            catch (Exception error) when (error is IOException or UnauthorizedAccessException)
            {
                // The first failure was reported, and another try is on its way.
            }
        }
    }

    private void Write(string line)
    {
        var (now, bytes) = (DateTime.UtcNow, Encoding.UTF8.GetBytes(line));
        var file = current is { } open && CanGoOn(open, now) ? open : Begin(now);
        Directory.CreateDirectory(Path.GetDirectoryName(file.Path)!);
        // If nothing of the line is written, the next try goes on in this file, and a full disk does not gather empty ones.
        current = file;
        using (var stream = new FileStream(file.Path, FileMode.Append, FileAccess.Write, FileShare.ReadWrite | FileShare.Delete))
        {
            stream.Write(bytes, 0, bytes.Length);
            stream.Flush(flushToDisk: true);
        }

        current = (file.Path, file.Day, file.Bytes + bytes.Length);
    }

    /// <summary>Nothing may follow half a line that a failed write left, and readers would misread a deleted file that came back.</summary>
    private bool CanGoOn((string Path, DateTime Day, long Bytes) file, DateTime now) =>
        file.Day == now.Date && file.Bytes < retention.BytesInFile
        && new FileInfo(file.Path) is { Exists: true } found && found.Length == file.Bytes;

    private (string Path, DateTime Day, long Bytes) Begin(DateTime now)
    {
        Prune(now);
        var name = $"{Formatted("yyyyMMdd-HHmmss-fffffff")}-{Hashes.NewName().Substring(0, 8)}{Extension}";
        return (Path.Combine(folder, Formatted("yyyy-MM"), name), now.Date, 0);

        string Formatted(string format) => now.ToString(format, CultureInfo.InvariantCulture);
    }

    /// <summary>Entries of the first format were written with no limit stated, so they stay.</summary>
    private void Prune(DateTime now)
    {
        if (!Directory.Exists(folder)) return;
        var held = 0L;
        var files = new DirectoryInfo(folder).GetFiles($"*{Extension}", SearchOption.AllDirectories)
            .OrderByDescending(each => each.LastWriteTimeUtc)
            .ThenByDescending(each => each.Name, StringComparer.Ordinal);
        foreach (var file in files)
        {
            try
            {
                held += file.Length;
                if (held > retention.Bytes || file.LastWriteTimeUtc < now.AddDays(-retention.Days)) file.Delete();
            }
            catch (Exception error) when (error is IOException or UnauthorizedAccessException)
            {
                log($"The old journal file {file.FullName} could not be deleted: {error.Message}");
            }
        }
    }
}
