using Lintel.Host.Rpc;
using Lintel.Host.Tools;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

namespace Lintel.Host.Ribbon;

/// <summary>A tool's words in the ribbon's two languages.</summary>
internal sealed record Caption(string En, [property: JsonProperty(NullValueHandling = NullValueHandling.Ignore)] string? Zh)
{
    /// <param name="language">Such as <c>zh</c> or <c>zh-CN</c>. Any other gets English.</param>
    public static bool IsChinese(string language) => language.StartsWith("zh", StringComparison.OrdinalIgnoreCase);

    public static Caption Of(JToken localized, int longest)
    {
        return new Caption(Short("en")!, Short("zh"));

        string? Short(string language) => (string?)localized[language] is not { } text ? null
            : text.Length <= longest ? text
            : text.Substring(0, longest - (char.IsHighSurrogate(text[longest - 2]) ? 2 : 1)) + "…";
    }

    public string In(string language) => IsChinese(language) ? Zh ?? En : En;
}

/// <summary>A button of the ribbon, as web/src/bridge/ribbon.ts describes it.</summary>
[JsonObject(ItemNullValueHandling = NullValueHandling.Ignore)]
internal sealed record Pin(
    string Id,
    int Slot,
    string Tool,
    string Hash,
    Caption Title,
    Caption Description,
    Effect Effect,
    string Icon,
    bool IsOneClick,
    bool IsOutdated,
    string? Problem)
{
    /// <summary>A pin whose version is lost keeps its button, which says so.</summary>
    public static Pin Of(StoredPin pin, ToolStore tools)
    {
        try
        {
            var tool = tools.Find(pin.Tool, pin.Hash);
            var file = tool.Listed("");
            return new Pin(
                pin.Id, pin.Slot, pin.Tool, pin.Hash, Caption.Of(file["title"]!, 200), Caption.Of(file["description"]!, 1000), tool.Effect,
                pin.Icon ?? (string)file["effect"]!, FixedValues.AreEnough(tool), HasOtherVersion(pin, tools), null);
        }
        catch (Exception error) when (IsUnreadable(error))
        {
            var name = new Caption(pin.Tool, null);
            return new Pin(
                pin.Id, pin.Slot, pin.Tool, pin.Hash, name, name, Effect.Read,
                pin.Icon ?? "read", false, HasOtherVersion(pin, tools), error.Message);
        }
    }

    private static bool HasOtherVersion(StoredPin pin, ToolStore tools)
    {
        try
        {
            return tools.Current(pin.Tool).Hash != pin.Hash;
        }
        catch (Exception error) when (IsUnreadable(error))
        {
            // There is then no newer version to offer, and the approved one still runs.
            return false;
        }
    }

    private static bool IsUnreadable(Exception error) => error is ProblemException or IOException or UnauthorizedAccessException;
}
