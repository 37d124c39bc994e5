using Lintel.Host.Data;
using Lintel.Host.Rpc;
using Newtonsoft.Json;

namespace Lintel.Host.Pipe;

internal sealed record McpChoices(bool IsOn = false, bool ShowsCard = true);

/// <summary><c>mcp.json</c>, which every host of the user's reads when it starts.</summary>
internal sealed class SwitchFile(string dataFolder, Action<string> log)
{
    private readonly string path = Path.Combine(dataFolder, DataFolder.Mcp);

    /// <summary>A file that cannot be read means off.</summary>
    public McpChoices Read()
    {
        try
        {
            if (!File.Exists(path)) return new();
            var file = new Input(Wire.Parse(File.ReadAllText(path)), DataFolder.Mcp, Codes.FileError);
            file["format"].Whole(1, 1);
            return new(file["isOn"].YesNo(), file["showsCard"].YesNo());
        }
        catch (Exception error) when (error is JsonException or ProblemException or IOException or UnauthorizedAccessException)
        {
            log($"{DataFolder.Mcp} cannot be read, so it counts as off: {error.Message}");
            return new();
        }
    }

    /// <summary>Starts from what is on disk, which another Revit may have changed.</summary>
    public void Change(Func<McpChoices, McpChoices> change)
    {
        var choices = change(Read());
        DataFolder.WriteWhole(path, Wire.Write(new { Format = 1, choices.IsOn, choices.ShowsCard }));
    }
}
