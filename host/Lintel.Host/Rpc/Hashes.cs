using System.Security.Cryptography;
using System.Text;

namespace Lintel.Host.Rpc;

internal static class Hashes
{
    public static string Of(string text) => Of(Encoding.UTF8.GetBytes(text));

    /// <summary>SHA-256, in lower-case hexadecimal.</summary>
    public static string Of(byte[] bytes)
    {
        using var sha = SHA256.Create();
        return Hex(sha.ComputeHash(bytes));
    }

    public static string Hex(byte[] hash) => BitConverter.ToString(hash).Replace("-", "").ToLowerInvariant();

    /// <summary>A name that no other document, result, ticket or file has had, in this process or another.</summary>
    public static string NewName() => Guid.NewGuid().ToString("N");
}
