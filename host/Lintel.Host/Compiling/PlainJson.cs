using System.Globalization;
using Newtonsoft.Json;

namespace Lintel.Compiling;

/// <summary>One line of ASCII. <c>JsonConvert</c> would follow the global settings, which any other add-in in Revit may change.</summary>
internal static class PlainJson
{
    private static readonly JsonSerializerSettings Settings = new()
    {
        StringEscapeHandling = StringEscapeHandling.EscapeNonAscii,
        DateParseHandling = DateParseHandling.None,
    };

    public static string Write(object value)
    {
        using var text = new StringWriter(CultureInfo.InvariantCulture);
        JsonSerializer.Create(Settings).Serialize(text, value);
        return text.ToString();
    }

    public static T? Read<T>(string text)
    {
        using var reader = new JsonTextReader(new StringReader(text));
        return JsonSerializer.Create(Settings).Deserialize<T>(reader);
    }
}
