using System.Diagnostics;
using System.Globalization;
using System.Security.Cryptography;
using System.Text;
using Lintel.Host.Data;
using Lintel.Host.Rpc;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

namespace Lintel.Host.Pipe;

/// <summary><c>running/pid.json</c>, by which a client finds this host and is let in.</summary>
internal sealed class RunningFile(string dataFolder, string exportsFolder, string environment, int year)
{
    private static readonly int Pid = OwnPid();

    private readonly string folder = Path.Combine(dataFolder, DataFolder.Running);

    /// <summary>Tells this launch from another that got the same process id.</summary>
    public string Instance { get; } = Hashes.NewName();

    public string Token { get; } = NewToken();

    private string Own => Path.Combine(folder, FormattableString.Invariant($"{Pid}.json"));

    /// <summary>Takes as long wherever the first difference lies.</summary>
    public bool Admits(string token)
    {
        var (given, wanted) = (Encoding.UTF8.GetBytes(token), Encoding.UTF8.GetBytes(Token));
        if (given.Length != wanted.Length) return false;
        var difference = 0;
        for (var at = 0; at < wanted.Length; at++) difference |= given[at] ^ wanted[at];
        return difference == 0;
    }

    public void Write(string address) => DataFolder.WritePrivate(
        Own, Wire.Write(new { Format = 1, Pid, Instance, address, Token, environment, year, Exports = Path.GetFullPath(exportsFolder) }));

    public void Remove()
    {
        if (File.Exists(Own)) File.Delete(Own);
    }

    /// <summary>Removes what killed hosts have left. Call it before writing, as one of them may have had this process's id.</summary>
    public void Tidy()
    {
        foreach (var path in Directory.Exists(folder) ? Directory.GetFiles(folder, "*.json") : [])
        {
            var name = Path.GetFileNameWithoutExtension(path);
            if (!int.TryParse(name, NumberStyles.None, CultureInfo.InvariantCulture, out var pid)) continue;
            if (pid != Pid && IsAlive(pid)) continue;
            var address = AddressIn(path);
            File.Delete(path);
#if NET
            if (address is not null && !OperatingSystem.IsWindows()) UnixListener.Remove(address);
#endif
        }
    }

    private static string? AddressIn(string path)
    {
        try
        {
            return (Wire.Parse(File.ReadAllText(path)) as JObject)?["address"]?.ToString();
        }
        catch (Exception error) when (error is JsonException or IOException)
        {
            return null;
        }
    }

    private static bool IsAlive(int pid)
    {
        try
        {
            Process.GetProcessById(pid).Dispose();
            return true;
        }
        catch (ArgumentException)
        {
            return false;
        }
    }

    private static string NewToken()
    {
        var bytes = new byte[32];
        using var random = RandomNumberGenerator.Create();
        random.GetBytes(bytes);
        return Hashes.Hex(bytes);
    }

    private static int OwnPid()
    {
        using var process = Process.GetCurrentProcess();
        return process.Id;
    }
}
