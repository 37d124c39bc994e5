using System.Globalization;
using System.Text;
using Lintel.Scripting;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;
using Newtonsoft.Json.Serialization;

namespace Lintel.Host.Rpc;

/// <summary>JSON as the protocol writes it. It never reads <c>JsonConvert.DefaultSettings</c>, which other add-ins may set.</summary>
internal static class Wire
{
    public const int MaxMessageBytes = 1_000_000;
    public const int MaxDepth = 64;

    private static readonly JsonSerializerSettings Settings = new()
    {
        ContractResolver = new DefaultContractResolver { NamingStrategy = new CamelCaseNamingStrategy() },
        Converters = { new Converter() },
    };

    public static int BytesOf(string text) => Encoding.UTF8.GetByteCount(text);

    public static string Write(object? value)
    {
        using var text = new StringWriter(CultureInfo.InvariantCulture);
        JsonSerializer.Create(Settings).Serialize(text, value);
        return text.ToString();
    }

    /// <summary>A reply as a client would read it.</summary>
    public static JToken AsSent(object reply) => Parse(Write(reply));

    /// <exception cref="JsonException">The text is not one JSON value, or is nested too deeply.</exception>
    public static JToken Parse(string text)
    {
        using var reader = ReaderOf(text, MaxDepth);
        var value = JToken.ReadFrom(reader, new JsonLoadSettings { LineInfoHandling = LineInfoHandling.Ignore });
        return reader.Read() ? throw new JsonReaderException("There is more text after the end.") : value;
    }

    /// <summary>Text that looks like a date stays text.</summary>
    public static JsonTextReader ReaderOf(string text, int? maxDepth) =>
        new(new StringReader(text)) { DateParseHandling = DateParseHandling.None, MaxDepth = maxDepth };

    /// <summary>Writes values with their units, and enums in lower case.</summary>
    private sealed class Converter : JsonConverter
    {
        public override bool CanRead => false;

        public override bool CanConvert(Type objectType) =>
            objectType.IsEnum || objectType == typeof(FieldValue) || objectType == typeof(FieldValue?);

        public override void WriteJson(JsonWriter writer, object? value, JsonSerializer serializer) =>
            serializer.Serialize(writer, value is FieldValue cell ? Plain(cell) : value?.ToString()?.ToLowerInvariant());

        public override object ReadJson(JsonReader reader, Type objectType, object? existingValue, JsonSerializer serializer) =>
            throw new NotSupportedException();

        private static object? Plain(FieldValue cell) => cell.Kind switch
        {
            ValueKind.None => null,
            ValueKind.Text => cell.ToString(),
            ValueKind.YesNo => cell.Number != 0,
            ValueKind.Number => cell.Number,
            _ => new { value = cell.Number, unit = cell.Unit },
        };
    }
}
