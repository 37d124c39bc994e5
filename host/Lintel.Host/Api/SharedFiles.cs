using System.Security.Cryptography;
using Lintel.Host.Rpc;

namespace Lintel.Host.Api;

/// <summary>Files that another Revit may be reading, replacing or deleting at the same time.</summary>
internal static class SharedFiles
{
    private const int Attempts = 5;

    public static FileStream Open(string path) => new(path, FileMode.Open, FileAccess.Read, FileShare.ReadWrite | FileShare.Delete);

    /// <summary>Changes when the file does, without reading it.</summary>
    public static string Stamp(string path) =>
        new FileInfo(path) is { Exists: true } file ? FormattableString.Invariant($"{file.Length}-{file.LastWriteTimeUtc.Ticks}") : "none";

    /// <summary>That of a link's target, which <see cref="FileInfo"/> would not give.</summary>
    public static long Length(string path)
    {
        using var file = Open(path);
        return file.Length;
    }

    public static string Hash(string path)
    {
        using var sha = SHA256.Create();
        using var file = Open(path);
        return Hashes.Hex(sha.ComputeHash(file));
    }

    /// <summary>Renames a draft into place. The target can appear between the look and the move, hence the attempts.</summary>
    public static void Publish(string draft, string path)
    {
        for (var attempt = 1; ; attempt++)
        {
            try
            {
                if (File.Exists(path)) File.Replace(draft, path, null);
                else File.Move(draft, path);
                return;
            }
            catch (IOException) when (attempt < Attempts)
            {
                Thread.Sleep(50 * attempt);
            }
        }
    }

    /// <summary>Deletes the files that are older than that, or past the newest <paramref name="most"/>, as far as it may.</summary>
    public static void Tidy(string folder, string pattern, TimeSpan keptFor, int most = int.MaxValue)
    {
        try
        {
            if (!Directory.Exists(folder)) return;
            var files = new DirectoryInfo(folder).GetFiles(pattern).OrderByDescending(file => file.LastWriteTimeUtc);
            foreach (var old in files.Where((file, rank) => rank >= most || DateTime.UtcNow - file.LastWriteTimeUtc > keptFor))
                old.Delete();
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            System.Diagnostics.Trace.TraceWarning($"Lintel could not tidy {folder}: {error.Message}");
        }
    }
}
