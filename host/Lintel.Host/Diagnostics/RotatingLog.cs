using System.Globalization;
using System.Text;

namespace Lintel.Host.Diagnostics;

/// <summary>A log in <c>name.log</c> and, before that, <c>name.old.log</c>. Several threads and several Revits may write to it.</summary>
/// <param name="mostBytes">The size of each of the two files.</param>
internal sealed class RotatingLog(string folder, string name, int mostBytes = 1_000_000)
{
    private const int LongestEntry = 8000;
    private const int Tries = 5;

    private readonly string older = Path.Combine(folder, $"{name}.old.log");

    public string File { get; } = Path.Combine(folder, $"{name}.log");

    /// <summary>Never throws: an entry that the disk refuses is lost.</summary>
    public void Write(string text)
    {
        var clipped = text.Length <= LongestEntry ? text : text.Substring(0, LongestEntry) + "…";
        // Later lines are indented, so that text from a model cannot pass for an entry.
        var lines = string.Join($"{Environment.NewLine}    ", clipped.Split(['\r', '\n'], StringSplitOptions.RemoveEmptyEntries));
        var time = DateTimeOffset.Now.ToString("yyyy-MM-dd HH:mm:ss.fff zzz", CultureInfo.InvariantCulture);
        var entry = Encoding.UTF8.GetBytes($"{time} {lines}{Environment.NewLine}");
        lock (older)
        {
            for (var tried = 0; tried < Tries && !TryAppend(entry); tried++) Thread.Sleep(5);
        }
    }

    /// <summary>The newest lines, across both files.</summary>
    public string Tail(int lines)
    {
        lock (older)
        {
            var all = new[] { older, File }.Where(System.IO.File.Exists).SelectMany(System.IO.File.ReadAllLines).ToList();
            return string.Join(Environment.NewLine, all.Skip(all.Count - lines));
        }
    }

    private bool TryAppend(byte[] entry)
    {
        try
        {
            Directory.CreateDirectory(folder);
            if (new FileInfo(File) is { Exists: true } full && full.Length + entry.Length > mostBytes)
            {
                System.IO.File.Delete(older);
                full.MoveTo(older);
            }

            using var stream = new FileStream(File, FileMode.Append, FileAccess.Write, FileShare.Read);
            stream.Write(entry, 0, entry.Length);
            return true;
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            return false;
        }
    }
}
