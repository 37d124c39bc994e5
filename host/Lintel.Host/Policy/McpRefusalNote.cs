using System.Diagnostics;
using Lintel.Host.Data;
using Lintel.Host.Rpc;

namespace Lintel.Host.Policy;

/// <summary><c>running/pid.refusal</c>. A host that may not listen has no other way to tell a client why.</summary>
internal static class McpRefusalNote
{
    /// <summary>With null, removes it.</summary>
    public static void Leave(Problem? refusal, string dataFolder, Action<string> log)
    {
        using var process = Process.GetCurrentProcess();
        var path = Path.Combine(dataFolder, DataFolder.Running, FormattableString.Invariant($"{process.Id}.refusal"));
        try
        {
            if (refusal is not null) DataFolder.WriteWhole(path, Wire.Write(new { Format = 1, Problem = refusal }));
            else if (File.Exists(path)) File.Delete(path);
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            log($"MCP clients may not learn what the office's rules say: {error.Message}");
        }
    }
}
