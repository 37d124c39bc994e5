using System.Diagnostics;

namespace Lintel.Host.Data;

/// <summary>Lets one Revit at a time at a file that they all share.</summary>
internal static class FileTurn
{
    private static readonly TimeSpan Patience = TimeSpan.FromSeconds(5);

    /// <summary>The system frees the lock if its holder crashes. The file stays, since deleting it would let two in at once.</summary>
    public static FileStream Take(string lockPath)
    {
        Directory.CreateDirectory(Path.GetDirectoryName(lockPath)!);
        for (var waited = Stopwatch.StartNew(); ; Thread.Sleep(10))
        {
            try
            {
                return new FileStream(lockPath, FileMode.OpenOrCreate, FileAccess.ReadWrite, FileShare.None);
            }
            catch (IOException) when (waited.Elapsed < Patience && File.Exists(lockPath))
            {
                // Another Revit has its turn. If there is no file, the disk has refused, and waiting will not help.
            }
        }
    }
}
