using Lintel.Compiling;
using Lintel.Host.Model;
using Newtonsoft.Json;

namespace Lintel.Host;

/// <summary>The reply to <c>host.status</c>.</summary>
internal sealed record HostStatus(
    int Protocol,
    string Environment,
    int RevitYear,
    CompilerState Compiler,
    int Busy,
    DocumentInfo? Document,
    int Selected,
    [property: JsonProperty(NullValueHandling = NullValueHandling.Ignore)] Appearance? Appearance);
